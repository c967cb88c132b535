package dev.coro.internal.schedule;

import dev.coro.internal.queue.Chain;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The tasks that wait for one thing, in the order in which they came. They may be of several
 * schedulers of one thread.
 */
public final class WaitList implements Awaitable {
  /** What they wait for. */
  public final Object subject;

  private final WaitKind kind;
  private final Chain<Task> tasks = new Chain<>();

  /** What this is a part of. */
  private final Object state;

  WaitList(WaitKind kind, Object subject, Object state) {
    this.state = state;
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
    Relations own = runner.running().relations();
    forEndOf(other).join(runner);
    own.claimsFailure = claim;
    return Requests.JOINED;
  }

  static WaitList forEndOf(Task live) {
    Relations relations = live.relations();
    if (relations.waiters == null) {
      relations.waiters = new WaitList(WaitKind.TASK, live, live);
    }
    return relations.waiters;
  }

  @Override
  public WaitKind kind() {
    return kind;
  }

  /** Adds the running task, which then has to suspend. */
  void join(Runner runner) {
    checkThread();
    add(runner.running());
  }

  void add(Task task) {
    Relations relations = task.relations();
    tasks.append(relations.waiting);
    relations.awaited = this;
  }

  /** Adds a task that a load or a rewind has brought back, unless its wait is over by now. */
  void rejoin(Task task) {
    if (state instanceof Completion completion) {
      completion.rejoin(task);
    } else if (state instanceof MessageQueue queue) {
      queue.rejoin(task);
    } else {
      add(task);
    }
  }

  /** Returns whether the order of arrival matters, and not just start order. */
  boolean isFair() {
    return state instanceof MessageQueue;
  }

  /** Notes each task's place. */
  void number(Map<Task, Integer> places) {
    int place = 0;
    for (Task task : tasks.toList()) {
      places.put(task, place++);
    }
  }

  /** Has all go on with nothing, at their turn in the next frame. */
  void releaseInNextFrame() {
    for (Task task = tasks.first(); task != null; task = tasks.first()) {
      task.home().runner.queues.requeue(task, Steps.UPDATE);
    }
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
