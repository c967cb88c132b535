package dev.coro.scheduler.model;

import dev.coro.scheduler.model.ModelTask.Box;
import dev.coro.scheduler.model.ModelTask.Group;
import dev.coro.scheduler.model.ModelTask.Pass;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * What the instructions of a coroutine do in the {@link Model}. A method that returns a boolean
 * says whether the coroutine goes on.
 */
final class ModelScripts {
  private final Model model;

  ModelScripts(Model model) {
    this.model = model;
  }

  /** Takes a null body for the child that tests the condition of runUntil. */
  ModelTask create(ModelScope scope, List<Op> body, ModelTask parent) {
    ModelTask task = new ModelTask();
    task.scope = scope;
    task.parent = parent;
    task.unstarted = true;
    if (parent != null && parent.isWithoutDrift()) {
      task.inheritsMoments = true;
      task.moment = parent.moment;
    }
    if (body != null) {
      task.id = model.actions.numbered.size();
      model.actions.numbered.add(task);
      task.rest.push(body.iterator());
    }
    model.tasks.add(task);
    return task;
  }

  /** Runs a task, and returns true at its end, or false at a wait. */
  boolean goOn(ModelTask task) {
    boolean going = task.wait.getAsBoolean();
    while (going && !task.failed && !task.rest.isEmpty()) {
      if (task.rest.peek().hasNext()) {
        going = perform(task, task.rest.peek().next());
      } else {
        task.rest.pop();
        task.moment = task.isWithoutDrift() ? task.moment : null;
      }
    }
    return going;
  }

  /** Runs its finally blocks. */
  void leave(ModelTask task) {
    model.actions.registered.remove(task);
    if (task.id >= 0 && !task.unstarted) {
      log(task, "finally");
      task.cleanUp.forEach(model.actions::perform);
    }
  }

  private boolean perform(ModelTask task, Op op) {
    log(task, op.kind() + " at " + task.scope.time);
    switch (op.kind()) {
      case FORK -> {
        if (model.actions.canStartIn(task.scope)) {
          model.resume(create(task.scope, op.first(), task));
        }
      }
      case FAIL -> task.failed = true;
      case CLEAN_UP -> task.cleanUp = Op.actionsOf(op.first());
      case SUBSCRIBE -> {
        task.subscription = new Box();
        task.subscribedTo = op.channel();
      }
      case WITHOUT_DRIFT -> task.rest.push(op.first().iterator());
      default -> {
        if (op.kind().needsCoroutine()) {
          return isNothing(task, op) || (!task.stopping && beginWait(task, op));
        }
        model.actions.perform(op);
      }
    }
    return true;
  }

  private boolean isNothing(ModelTask task, Op op) {
    return (op.kind() == Op.Kind.SUBSCRIPTION && task.subscription == null)
        || (op.kind() == Op.Kind.AWAIT && op.pick(model.actions.numbered) == task);
  }

  private boolean beginWait(ModelTask task, Op op) {
    ModelActions world = model.actions;
    task.value = null;
    return switch (op.kind()) {
      case FRAMES -> {
        task.dueAtFrame = task.scope.frames + op.span();
        yield suspend(task, null, () -> true);
      }
      case SECONDS -> sleep(task, task.start() + op.span());
      case TWEEN -> tween(task, task.start(), op.span());
      case FIXED_STEP -> suspend(task, Pass.FIXED, () -> true);
      case END_OF_FRAME -> suspend(task, Pass.END, () -> true);
      case FOREVER -> suspend(task, null, () -> true);
      case UNTIL -> until(task, op.channel());
      case SIGNAL -> join(task, world.signals.get(op.channel()), () -> got(task, task.value));
      case RECEIVE, RECEIVE_WITHIN -> receive(task, world.mailboxes.get(op.channel()), op);
      case SUBSCRIPTION -> receive(task, task.subscription, op);
      case CALLBACK -> {
        world.registered.add(task);
        yield join(
            task, world.registered, () -> world.registered.remove(task) && got(task, task.value));
      }
      case AWAIT -> {
        ModelTask other = op.pick(world.numbered);
        yield other.done ? outcome(task, other) : join(task, other, () -> outcome(task, other));
      }
      default -> children(task, op);
    };
  }

  private static boolean suspend(ModelTask task, Pass pass, BooleanSupplier then) {
    task.pass = pass;
    task.wait = then;
    task.moment = null;
    return false;
  }

  private static boolean join(ModelTask task, Object what, BooleanSupplier then) {
    task.joined = what;
    return suspend(task, null, then);
  }

  private static boolean sleep(ModelTask task, long due) {
    if (task.scope.time >= due) {
      task.reach(due);
      return true;
    }
    task.dueAtTime = due;
    return suspend(task, null, () -> sleep(task, due));
  }

  private boolean tween(ModelTask task, long start, int seconds) {
    long passed = Math.min(task.scope.time - start, seconds);
    log(task, "value " + passed);
    if (passed == seconds) {
      task.reach(start + seconds);
      return true;
    }
    return suspend(task, Pass.UPDATE, () -> tween(task, start, seconds));
  }

  private boolean until(ModelTask task, int gate) {
    return model.actions.gates[gate] || suspend(task, Pass.UPDATE, () -> until(task, gate));
  }

  private boolean receive(ModelTask task, Box box, Op op) {
    if (!box.kept.isEmpty()) {
      return got(task, box.kept.remove());
    }
    box.receivers.add(task);
    task.dueAtTime = op.kind() == Op.Kind.RECEIVE_WITHIN ? task.scope.time + op.span() : null;
    return join(task, box, () -> got(task, task.value));
  }

  private boolean outcome(ModelTask task, ModelTask other) {
    other.reported |= other.failed;
    return got(task, other.failed ? "failure " + other.id : other.stopping ? "stop" : "end");
  }

  private boolean children(ModelTask task, Op op) {
    Group group = new Group();
    group.needsAll = op.kind() == Op.Kind.ALL || op.kind() == Op.Kind.ALL_VALUES;
    task.giveBack =
        () -> {
          group.abandoned = true;
          if (group.failed != null) {
            model.renounce(group.failed);
          }
        };
    int count = op.kind() == Op.Kind.TIMEOUT ? 1 : 2;
    for (int i = 0; i < count && !group.hasOutcome() && !task.stopping; i++) {
      boolean tests = op.kind() == Op.Kind.RUN_UNTIL && i == 0;
      List<Op> body = i == 0 || op.kind() == Op.Kind.RUN_UNTIL ? op.first() : op.second();
      ModelTask child = create(task.scope, tests ? null : body, task);
      child.wait = () -> !tests || until(child, op.channel());
      child.group = group;
      group.children.add(child);
      model.resume(child);
    }
    if (task.stopping) {
      return false;
    }
    if (!group.isDecided() && op.kind() == Op.Kind.TIMEOUT) {
      group.moment = task.start() + op.span();
    }
    if (group.isDecided()
        || (group.moment != null && count == 1 && group.moment <= task.scope.time)) {
      return conclude(task, op, group);
    }
    task.dueAtTime = count == 1 ? group.moment : null;
    return join(task, group, () -> conclude(task, op, group));
  }

  private boolean conclude(ModelTask task, Op op, Group group) {
    int winner = group.children.indexOf(group.winner);
    task.giveBack = () -> {};
    task.reach(group.moment);
    model.stopAll(group.children);
    if (group.failed != null) {
      return outcome(task, group.failed);
    }
    return got(
        task,
        switch (op.kind()) {
          case ALL -> "all";
          case ALL_VALUES -> group.children.stream().map(ModelScripts::resultOf).toList();
          case RACE_VALUE -> resultOf(group.winner);
          case TIMEOUT -> winner == 0;
          case RUN_UNTIL -> winner == 1;
          default -> winner;
        });
  }

  private static Integer resultOf(ModelTask child) {
    return child.stopping ? null : child.id;
  }

  private boolean got(ModelTask task, Object value) {
    log(task, "got " + value);
    return true;
  }

  private void log(ModelTask task, String text) {
    model.log.add(task.id + " " + text);
  }
}
