package dev.coro.internal.schedule;

import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.StackRoom;
import dev.coro.internal.queue.Chain;
import dev.coro.internal.time.FrameTime;
import org.jspecify.annotations.Nullable;

/**
 * The ways to start a task. Each allocates all that it needs before it changes anything, so it
 * either starts one or throws.
 */
public final class Starts {
  private final Runner runner;
  private final Entry entry;
  private final RunQueues queues;
  private final FrameTime time;
  long lastId;

  Starts(Runner runner) {
    this.runner = runner;
    this.entry = runner.entry;
    this.queues = runner.queues;
    this.time = runner.time;
  }

  /**
   * Runs a task up to its first wait.
   *
   * @param origin what {@link Termination#stopStartedWith} finds it by
   */
  public Task start(FunctionObject body, ScopeNode scope, @Nullable Object origin) {
    Object outer = entry.claimAndEnter();
    try {
      return launch(body, scope, origin, false);
    } finally {
      entry.exit(outer);
    }
  }

  /** As {@link #start}, after stopping the task with an equal key. */
  public Task restart(FunctionObject body, ScopeNode scope, Object key) {
    Object outer = entry.claimAndEnter();
    try {
      do {
        scope.checkOpen();
      } while (runner.termination.stopKeyed(scope, key)); // its clean-up may have restarted the key
      return launch(body, scope, key, true);
    } finally {
      entry.exit(outer);
    }
  }

  private Task launch(FunctionObject body, ScopeNode scope, @Nullable Object tag, boolean isKey) {
    Task task = prepare(body, scope);
    if (tag != null) {
      scope.tags().add(task, tag, isKey);
    }
    admit(task, scope);
    runner.launch(task, body);
    return task;
  }

  /** Queues a task's first step. */
  public Task startLater(FunctionObject body, ScopeNode scope) {
    StackRoom.require();
    entry.claimThread();
    Task task = prepare(body, scope);
    queues.of(Steps.LATER).arrivals.reserve(queues.roster.end());
    task.relations().body = body;
    admit(task, scope);
    queues.enqueue(task, Steps.LATER);
    return task;
  }

  /** Runs a child of the running task up to its first wait. */
  public Task fork(FunctionObject body) {
    StackRoom.require();
    Task child = adopt(body, runner.running());
    runner.launch(child, body);
    return child;
  }

  /** Returns a live child that has not run yet. */
  Task adopt(FunctionObject body, Task parent) {
    Task child = prepare(body, parent.home());
    Chain<Task> siblings = parent.relations().children();
    Relations relations = child.relations();
    Timing timing = parent.timing();
    if (timing != null) {
      child.setTiming(timing.forChild());
    }
    relations.amongSiblings = siblings.add(child);
    relations.parent = parent;
    admit(child, parent.home());
    return child;
  }

  /** Returns a task that is not live yet, and makes room for it. */
  private Task prepare(FunctionObject body, ScopeNode scope) {
    scope.checkOpen();
    if (runner.busy == 0) {
      queues.compact();
    }
    queues.reserve();
    Task task = runner.api.newTask();
    task.name = FunctionObject.targetOf(body);
    task.flags = body instanceof FunctionObject.OfCall ? Task.HAS_RESULT : 0;
    task.prepareFor(scope);
    return task;
  }

  private void admit(Task task, ScopeNode scope) {
    task.id = ++lastId;
    task.born = (int) time.frame();
    queues.admit(task);
    scope.admit(task);
  }
}
