package dev.coro.scheduler.model;

import dev.coro.scheduler.model.ModelTask.Group;
import dev.coro.scheduler.model.ModelTask.Pass;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * The rules for who runs when, and for ending, with no data structures: every question is answered
 * by a scan in start order. A frame and a fixed step both take one second.
 */
final class Model {
  final List<String> log = new ArrayList<>();
  final List<ModelScope> scopes = new ArrayList<>(List.of(new ModelScope(0, null)));
  final List<ModelTask> tasks = new ArrayList<>();
  final ModelActions actions = new ModelActions(this);
  final ModelScripts scripts = new ModelScripts(this);

  /** Woken tasks wait while this is above 0. */
  private int busy;

  List<String> run(List<Op> program) {
    program.forEach(actions::perform);
    close(scopes.get(0));
    return log;
  }

  List<ModelTask> live(Predicate<ModelTask> test) {
    return tasks.stream().filter(task -> !task.done && test.test(task)).toList();
  }

  void tick() {
    ModelScope root = scopes.get(0);
    long before = root.time;
    for (ModelScope scope : scopes) {
      scope.stood = scope.pausedBy() != null;
      scope.frames += scope.stood ? 0 : 1;
      scope.time += scope.stood ? 0 : scope.rate();
      scope.dueToStart = scope.isOn() && !scope.started;
    }
    live(Model::isUp).forEach(Model::ring);
    open(Pass.UPDATE);
    startBehaviours();
    for (long step = before; step < root.time; step++) {
      open(Pass.FIXED);
      callBehaviours("fixedUpdate");
      serve(Pass.FIXED);
    }
    callBehaviours("update");
    serve(Pass.UPDATE);
    expire(Pass.EXPIRED);
    open(Pass.LATER);
    callBehaviours("lateUpdate");
    serve(Pass.LATER);
    open(Pass.END);
    serve(Pass.END);
    expire(Pass.EXPIRED_AT_END);
  }

  private static boolean isUp(ModelTask task) {
    return (task.dueAtTime != null && task.scope.time >= task.dueAtTime)
        || (task.dueAtFrame != null && task.scope.frames >= task.dueAtFrame);
  }

  private static void ring(ModelTask task) {
    task.dueAtTime = null;
    task.dueAtFrame = null;
    task.pass = task.joined == null ? Pass.UPDATE : Pass.EXPIRED;
  }

  private void startBehaviours() {
    for (ModelScope scope : List.copyOf(scopes)) {
      if (scope.dueToStart && scope.isOn() && !scope.isHeld()) {
        scope.started = true;
        resume(scripts.create(scope, scope.start, null));
        resumeWoken();
      }
    }
  }

  private void callBehaviours(String method) {
    for (ModelScope scope : List.copyOf(scopes)) {
      if (scope.started && scope.isOn() && !scope.isHeld()) {
        actions.callBehaviour(scope, method);
      }
    }
  }

  private void open(Pass pass) {
    live(task -> task.pass == pass).forEach(task -> task.due = task.parkedOn == null);
  }

  private void serve(Pass pass) {
    for (ModelTask task : List.copyOf(tasks)) {
      if (task.pass != pass || !task.due) {
        continue;
      }
      task.due = false;
      if (!task.scope.isHeld()) {
        resume(task);
        resumeWoken();
      } else if (pass == Pass.EXPIRED || pass == Pass.EXPIRED_AT_END) {
        task.pass = null;
        task.dueAtFrame = task.scope.frames + 1;
      } else {
        task.parkedOn = task.scope.pausedBy();
      }
    }
  }

  /** A child that ends in the frame of its deadline wins, so inner time-outs come first. */
  private void expire(Pass pass) {
    while (!live(task -> task.pass == pass).isEmpty()) {
      for (ModelTask task : live(each -> each.pass == Pass.EXPIRED)) {
        if (enclosesOneIn(Pass.END, task)) {
          task.pass = Pass.EXPIRED_AT_END;
        }
      }
      live(task -> task.pass == pass).forEach(task -> task.due = !enclosesOneIn(pass, task));
      serve(pass);
    }
  }

  private boolean enclosesOneIn(Pass pass, ModelTask outer) {
    return !live(task -> task.pass == pass && task.parkedOn == null && outer.encloses(task))
        .isEmpty();
  }

  void resumeWoken() {
    while (busy == 0 && !live(task -> task.pass == Pass.WOKEN).isEmpty()) {
      ModelTask task = live(each -> each.pass == Pass.WOKEN).get(0);
      task.parkedOn = task.scope.pausedBy();
      if (task.parkedOn == null) {
        resume(task);
      } else {
        task.pass = Pass.UPDATE;
      }
    }
  }

  void resume(ModelTask task) {
    busy++;
    task.leaveQueues();
    task.giveBack = () -> {};
    task.unstarted = false;
    task.running = true;
    if (scripts.goOn(task)) {
      end(task);
    } else if (task.stopping) {
      unwind(task);
    }
    task.running = false;
    busy--;
  }

  void stop(ModelTask task) {
    if (!task.done && !task.stopping) {
      task.stopping = true;
      if (!task.running) {
        busy++;
        unwind(task);
        busy--;
      }
    }
  }

  void stopAll(List<ModelTask> some) {
    busy++;
    some.forEach(this::stop);
    busy--;
  }

  void close(ModelScope top) {
    List<ModelScope> closing = scopes.stream().filter(s -> s.isWithin(top) && !s.closed).toList();
    if (top.closed) {
      return;
    }
    busy++;
    closing.forEach(scope -> scope.closed = true);
    stopAll(live(task -> task.scope.isWithin(top)));
    closing.stream()
        .filter(scope -> scope.start != null)
        .forEach(scope -> actions.callBehaviour(scope, "onDestroy"));
    busy--;
  }

  private void unwind(ModelTask task) {
    task.leaveQueues();
    task.moment = null;
    task.giveBack.run();
    stopAll(live(child -> child.parent == task));
    end(task);
  }

  private void end(ModelTask task) {
    task.running = true;
    scripts.leave(task);
    task.done = true;
    stopAll(live(child -> child.parent == task));
    if (task.group != null) {
      tell(task.group, task);
    }
    for (ModelTask waiter : live(each -> each.joined == task)) {
      waiter.wake();
      if (task.failed) {
        task.claims++;
        waiter.giveBack = () -> renounce(task);
      }
    }
    report(task);
  }

  private void tell(Group group, ModelTask child) {
    child.counted = true;
    if (group.abandoned) {
      return;
    }
    boolean decides = !group.needsAll || child.failed;
    if (child.inheritsMoments && !group.hasOutcome()) {
      long handed = child.start();
      group.moment = decides || group.moment == null ? handed : Math.max(handed, group.moment);
    }
    if (!group.needsAll && group.winner == null) {
      group.winner = child;
    }
    if (child.failed && group.failed == null) {
      child.claims++;
      group.failed = child;
    }
    if (group.isDecided() && child.parent.joined == group) {
      child.parent.wake();
    }
  }

  /** Somebody who was going to take a failure has been stopped. */
  void renounce(ModelTask failed) {
    failed.claims--;
    report(failed);
  }

  private void report(ModelTask task) {
    if (task.failed && task.claims == 0 && !task.reported) {
      task.reported = true;
      log.add("handler " + task.id);
    }
  }
}
