package dev.coro.internal.schedule;

import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.queue.Chain;
import org.jspecify.annotations.Nullable;

/** A live task's links to others. One that only waits for frames and time has none. */
final class Relations {
  /** Its place in a {@link WaitList}, or among those parked on a paused scope. */
  final Chain.Link<Task> waiting;

  /** What it has joined, until it is woken or its time-out is served. */
  @Nullable Awaitable awaited;

  /** Whether it is to take the failure of the task that it waits for, or has been woken by. */
  boolean claimsFailure;

  /** What it was woken with, until it resumes. */
  @Nullable Object delivery;

  /** The task that forked it. That may have ended, while this one runs on to its next wait. */
  @Nullable Task parent;

  /** Its place among the parent's children, until it ends or the parent stops it. */
  Chain.@Nullable Link<Task> amongSiblings;

  /** The call of its parent's that it was forked by, unless that was {@code fork}. */
  @Nullable ChildGroup group;

  @Nullable Chain<Task> children;

  /** Those who wait for its end. */
  @Nullable WaitList waiters;

  /** What is run at its end: its {@link Mirrors}, and the closing of its subscriptions. */
  @Nullable Chain<Runnable> atEnd;

  @Nullable Timing timing;

  /** What it is to run, until a first step that has been put off. */
  @Nullable FunctionObject body;

  /** What its scope finds it by. */
  Tags.@Nullable Tag tag;

  Relations(Task task) {
    waiting = new Chain.Link<>(task);
  }

  Chain<Task> children() {
    if (children == null) {
      children = new Chain<>();
    }
    return children;
  }

  Chain<Runnable> atEnd() {
    if (atEnd == null) {
      atEnd = new Chain<>();
    }
    return atEnd;
  }

  @Nullable Object takeDelivery() {
    Object taken = delivery;
    delivery = null;
    claimsFailure = false;
    return taken;
  }
}
