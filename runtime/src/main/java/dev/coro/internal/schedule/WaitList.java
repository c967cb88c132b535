package dev.coro.internal.schedule;

import dev.coro.internal.queue.Chain;
import org.jspecify.annotations.Nullable;

/**
 * The tasks that wait for one thing, in the order in which they came. They may be of several
 * schedulers of one thread.
 */
public final class WaitList implements Awaitable {
  /** What they wait for. */
  final Object subject;

  private final WaitKind kind;
  private final Chain<Task> tasks = new Chain<>();

  WaitList(WaitKind kind, Object subject) {
    this.kind = kind;
    this.subject = subject;
  }

  /**
   * Has the running task join those who wait for the end of a live one, and returns its request.
   *
   * @param claim whether it is to take the other's failure
   */
  public static int joinEndOf(Task other, Runner runner, boolean claim) {
    if (other == runner.running()) {
      throw new IllegalStateException(
          "coroutine \"" + other.name + "\" awaits itself, and so would never end");
    }
    Thread owner = other.home().runner.owner.get();
    if (owner != null && owner != Thread.currentThread()) {
      throw new IllegalStateException(
          "coroutine \""
              + other.name
              + "\" belongs to thread \""
              + owner.getName()
              + "\". Get its toFuture() there, through execute, and await that.");
    }
    Relations relations = other.relations();
    if (relations.waiters == null) {
      relations.waiters = new WaitList(WaitKind.TASK, other);
    }
    Relations own = runner.running().relations();
    relations.waiters.join(runner);
    own.claimsFailure = claim;
    return Requests.JOINED;
  }

  @Override
  public WaitKind kind() {
    return kind;
  }

  /** Adds the running task, which then has to suspend. */
  void join(Runner runner) {
    checkThread();
    Task task = runner.running();
    Relations relations = task.relations();
    tasks.append(relations.waiting);
    relations.awaited = this;
  }

  @Nullable Task first() {
    return tasks.first();
  }

  /** Throws if those who wait belong to another thread. */
  void checkThread() {
    Task first = tasks.first();
    ScopeNode scope = first == null ? null : first.scope;
    if (scope != null) {
      scope.runner.owner.check();
    }
  }

  void wakeAll(@Nullable Object delivery, Wakeups wakeups) {
    for (Task task = tasks.first(); task != null; task = tasks.first()) {
      wakeups.add(task, delivery);
    }
  }

  /** Wakes those who wait for a task. Those of its own scheduler run once that is free. */
  void wakeForEnd(Task ended, Runner own) {
    Wakeups others = null;
    for (Task task = tasks.first(); task != null; task = tasks.first()) {
      Task claimed = ended.status == Task.FAILED && task.relations().claimsFailure ? ended : null;
      if (task.home().runner == own) {
        task.relations().delivery = claimed;
        own.queues.wake(task);
      } else {
        others = others == null ? new Wakeups() : others;
        others.add(task, claimed);
      }
      if (claimed != null) {
        Failures.claim(claimed);
      }
    }
    if (others != null) {
      others.run();
    }
  }
}
