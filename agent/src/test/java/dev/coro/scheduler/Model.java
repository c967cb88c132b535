package dev.coro.scheduler;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The rules with no data structures: every question is answered by a scan in start order. */
final class Model {
  private static final class Task {
    int id;
    int scope;
    Iterator<Op> rest;
    Task parent;
    Op wait;
    long deadline;
    boolean running;
    boolean stopping;
    boolean done;
    boolean woken;
    boolean kept;
    boolean due;
  }

  private final List<String> log = new ArrayList<>();
  private final List<Task> tasks = new ArrayList<>();
  private final boolean[] paused = new boolean[Op.PARENTS.size()];
  private final int[] scale = {1, 1, 1, 1};
  private final long[] time = new long[Op.PARENTS.size()];
  private final long[] frames = new long[Op.PARENTS.size()];

  List<String> run(List<Op> program) {
    for (Op op : program) {
      perform(op, null);
      resumeWoken();
    }
    tasks.forEach(this::stop);
    return log;
  }

  private void perform(Op op, Task self) {
    switch (op.kind()) {
      case START -> start(op, op.scope(), null);
      case FORK -> start(op, self.scope, self);
      case STOP -> {
        if (!tasks.isEmpty()) {
          stop(tasks.get(op.target() % tasks.size()));
        }
      }
      case EMIT ->
          tasks.stream()
              .filter(task -> waits(task, Op.Kind.AWAIT) && task.wait.scope() == op.scope())
              .forEach(
                  task -> {
                    task.wait = null;
                    task.woken = true;
                  });
      case PAUSE -> paused[op.scope()] = op.amount() == 0;
      case SCALE -> scale[op.scope()] = op.amount();
      case TICK -> tick();
      default -> {}
    }
  }

  private void tick() {
    log.add("tick");
    for (int scope = 0; scope < time.length; scope++) {
      if (!stands(scope)) {
        frames[scope]++;
        time[scope] += rate(scope);
      }
    }
    for (Task task : tasks) {
      task.due =
          !stands(task.scope)
              && (task.kept
                  || (waits(task, Op.Kind.FRAMES) && frames[task.scope] >= task.deadline)
                  || (waits(task, Op.Kind.SECONDS) && time[task.scope] >= task.deadline));
    }
    for (Task task : List.copyOf(tasks)) {
      if (task.due && !task.done && !stands(task.scope)) {
        resume(task);
        resumeWoken();
      }
    }
  }

  private void resumeWoken() {
    while (true) {
      Task task = tasks.stream().filter(each -> each.woken && !each.done).findFirst().orElse(null);
      if (task == null) {
        return;
      }
      task.woken = false;
      task.kept = true;
      if (!stands(task.scope)) {
        resume(task);
      }
    }
  }

  private void start(Op op, int scope, Task parent) {
    Task task = new Task();
    task.id = tasks.size();
    task.scope = scope;
    task.parent = parent;
    task.rest = op.body().iterator();
    tasks.add(task);
    resume(task);
  }

  private void resume(Task task) {
    task.wait = null;
    task.kept = false;
    task.running = true;
    while (task.rest.hasNext()) {
      Op op = task.rest.next();
      log.add(task.id + " " + op.kind() + " at " + time[task.scope]);
      switch (op.kind()) {
        case FRAMES, SECONDS, AWAIT -> {
          task.running = false;
          task.wait = op;
          task.deadline =
              (op.kind() == Op.Kind.FRAMES ? frames : time)[task.scope] + op.amount() + 1;
          if (task.stopping) {
            stopChildren(task);
            end(task);
          }
          return;
        }
        case FAIL -> {
          end(task);
          log.add(task.id + " failed");
          return;
        }
        default -> perform(op, task);
      }
    }
    end(task);
  }

  private void stop(Task task) {
    if (!task.done && !task.stopping) {
      task.stopping = true;
      if (!task.running) {
        stopChildren(task);
        end(task);
      }
    }
  }

  private void end(Task task) {
    log.add(task.id + " finally");
    task.done = true;
    stopChildren(task);
  }

  private void stopChildren(Task parent) {
    tasks.stream().filter(task -> task.parent == parent).forEach(this::stop);
  }

  private static boolean waits(Task task, Op.Kind kind) {
    return task.wait != null && task.wait.kind() == kind;
  }

  private boolean stands(int scope) {
    return scope >= 0 && (paused[scope] || stands(Op.PARENTS.get(scope)));
  }

  private int rate(int scope) {
    return scope < 0 ? 1 : scale[scope] * rate(Op.PARENTS.get(scope));
  }
}
