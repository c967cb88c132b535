package dev.coro.internal.schedule;

import org.jspecify.annotations.Nullable;

/** An outcome that any thread may give, once, and that tasks of one scheduler wait for. */
public class Completion {
  public final WaitList waiters;
  private final Inbox inbox;
  private @Nullable Object value;
  private @Nullable Throwable failure;
  private volatile boolean done;

  /** Whether a task has ever joined, so that the scheduler has to hear of the outcome. */
  private boolean awaited;

  @SuppressWarnings("this-escape") // the list only keeps it
  public Completion(Inbox inbox, WaitKind kind) {
    this.inbox = inbox;
    this.waiters = new WaitList(kind, this, this);
  }

  /** Has those who wait go on in step 1 of the next frame, unless there is an outcome already. */
  final synchronized void complete(@Nullable Object result, @Nullable Throwable thrown) {
    if (settle(result, thrown) && awaited) {
      inbox.add(this);
    }
  }

  /** Sets the outcome, unless there is one. Returns whether it has. */
  public final synchronized boolean settle(@Nullable Object result, @Nullable Throwable thrown) {
    if (done) {
      return false;
    }
    value = result;
    failure = thrown;
    done = true;
    return true;
  }

  public final boolean isDone() {
    return done;
  }

  /**
   * Has the running task join those who wait, unless there is an outcome. Returns whether it has.
   */
  public final synchronized boolean joinUnlessDone(Runner runner) {
    if (!done) {
      awaited = true;
      waiters.join(runner);
    }
    return !done;
  }

  final synchronized void rejoin(Task task) {
    if (done) {
      task.home().runner.queues.requeue(task, Steps.COMPLETED);
    } else {
      awaited = true;
      waiters.add(task);
    }
  }

  public final @Nullable Object value() {
    return value;
  }

  public final @Nullable Throwable failure() {
    return failure;
  }

  /** Returns the value, or throws the failure as {@code await} does. */
  public final @Nullable Object outcome() {
    if (failure != null) {
      throw Failures.unchecked(failure);
    }
    return value;
  }
}
