package dev.coro.internal.schedule;

import dev.coro.internal.queue.SlotSet;
import dev.coro.internal.time.Clock;
import org.jspecify.annotations.Nullable;

/**
 * Serves the deadlines of tasks that have joined something. They come last in their step, and inner
 * ones before outer ones, so that a child which ends in the frame of its deadline wins.
 */
public final class Timeouts {
  private final Runner runner;
  private final RunQueues queues;

  Timeouts(Runner runner, RunQueues queues) {
    this.runner = runner;
    this.queues = queues;
  }

  /** Returns the request of a task that has joined something, and gives up after some time. */
  public int limit(double seconds) {
    return seconds == Double.POSITIVE_INFINITY
        ? Requests.JOINED
        : queues.sleepSeconds(Clock.SCALED, seconds);
  }

  /** Serves {@link Steps#EXPIRED} or {@link Steps#EXPIRED_AT_END}. */
  public void expire(byte step) {
    while (openRound(step)) {
      runner.serve(step);
    }
  }

  /**
   * Opens a round of time-outs, and returns whether there are any. One that encloses another is
   * kept for the next round, since the end of the inner one may let its child win.
   */
  private boolean openRound(byte step) {
    queues.open(step);
    SlotSet expired = queues.of(step).due;
    if (step == Steps.EXPIRED && !expired.isEmpty()) {
      deferToEndOfFrame();
    }
    for (int slot = expired.next(0); slot >= 0; slot = expired.next(slot + 1)) {
      // It has a lower slot, so those around it have been dealt with.
      Task outer = enclosing(queues.roster.get(slot), step);
      if (outer != null) {
        move(outer, step);
      }
    }
    return !expired.isEmpty();
  }

  /** Gives the children of a time-out that wait for the end of the frame their chance to win. */
  private void deferToEndOfFrame() {
    SlotSet atEnd = queues.of(Steps.END).arrivals;
    for (int slot = atEnd.next(0); slot >= 0; slot = atEnd.next(slot + 1)) {
      Task outer = enclosing(queues.roster.get(slot), Steps.EXPIRED);
      while (outer != null) {
        move(outer, Steps.EXPIRED_AT_END);
        outer = enclosing(outer, Steps.EXPIRED);
      }
    }
  }

  /** Returns the nearest ancestor that is queued for a step and waits for a task's branch. */
  private static @Nullable Task enclosing(Task task, byte step) {
    Task child = task;
    for (Task parent = task.parent(); parent != null; parent = parent.parent()) {
      if (parent.step == step && child.relations().group != null) {
        return parent;
      }
      child = parent;
    }
    return null;
  }

  /** Unlike {@link RunQueues#requeue}, this leaves a task in what it has joined. */
  private void move(Task task, byte step) {
    queues.of(step).arrivals.reserve(task.slot);
    queues.leaveStep(task);
    queues.enqueue(task, step);
  }
}
