package dev.coro;

import dev.coro.internal.frame.Traces;
import dev.coro.internal.schedule.Task;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The handle of a coroutine. As a {@link Wait}, it ends when the coroutine does, however that ends.
 *
 * <p>A handle is for its scheduler's thread. Give other threads its {@link #toFuture}.
 */
public final class Coroutine<T extends @Nullable Object> extends Task implements Wait {
  /** Where a coroutine is in its life. The last three are final. */
  public enum State {
    /** It is on the thread's stack: it runs, or has called {@code start} or {@code stop}. */
    RUNNING,
    /** It is suspended at a wait, or was started with {@code startLater} and has not run yet. */
    WAITING,
    /** Its routine returned. */
    COMPLETED,
    /** An exception left its routine or its clean-up. */
    FAILED,
    /** It was stopped. */
    STOPPED
  }

  /** By the number that a task has for each. */
  private static final State[] STATES = new State[State.values().length];

  static {
    STATES[RUNNING] = State.RUNNING;
    STATES[WAITING] = State.WAITING;
    STATES[COMPLETED] = State.COMPLETED;
    STATES[FAILED] = State.FAILED;
    STATES[STOPPED] = State.STOPPED;
  }

  Coroutine() {}

  /** Returns a task as the handle that it is. Its starter knows the type of its result. */
  @SuppressWarnings("unchecked")
  static <T extends @Nullable Object> Coroutine<T> of(Task task) {
    return (Coroutine<T>) task;
  }

  /** Returns its state. */
  public State state() {
    return STATES[taskStatus()];
  }

  /** Returns whether it has completed, failed or been stopped. */
  public boolean isDone() {
    return taskStatus() > WAITING;
  }

  /**
   * Returns its result, or throws its failure, as {@link Coroutines#await(Coroutine)} does. It
   * never waits.
   *
   * @throws IllegalStateException if it is not done
   */
  @SuppressWarnings({"unchecked", "NullAway"})
  public T result() {
    if (!isDone()) {
      throw new IllegalStateException(
          "coroutine \""
              + name()
              + "\" is not done yet. Test isDone() first, or await it in a coroutine.");
    }
    return (T) outcome();
  }

  /**
   * Stops it. If it waits, it is unwound before this returns: first its children, and then {@link
   * CoroutineStopped} is thrown at its wait. If it runs, it goes on to its next wait and unwinds
   * there, so the code after {@code current().stop()} still runs. A second call does nothing.
   */
  public void stop() {
    stopTask();
  }

  /**
   * Fast-forwards it and its children, present and future, until it ends. What they wait for in
   * seconds falls due with no frame passing, in the order of the deadlines, and a tween gives just
   * its last value. No clock moves.
   *
   * <p>That goes on only while it waits for seconds itself, or through a child. A wait for a frame,
   * a condition or a signal takes its usual time: see {@link Coroutines#isSkipping}. It begins as
   * after {@link Signal#emit}, and after 100,000 waits leaves the rest for the next frame. A second
   * call does nothing.
   */
  public void skip() {
    skipTask();
  }

  /** Returns its name, which by default is that of the method that it runs. */
  public String name() {
    return taskName();
  }

  /** Sets the name for errors and dumps, and returns this handle. */
  public Coroutine<T> named(String name) {
    rename(Objects.requireNonNull(name, "name"));
    return this;
  }

  /** Returns the calls that it waits in, innermost first. There are none unless it is waiting. */
  public StackTraceElement[] stackTrace() {
    return Traces.places(this, taskStatus() == WAITING ? Integer.MAX_VALUE : 0);
  }

  /**
   * Returns a future that ends as the coroutine does, on the scheduler's thread. Cancelling it
   * stops the coroutine at the start of the next frame. Do not {@code join} it on the scheduler's
   * thread, which would block for ever. A failure still goes to the error handler unless it is
   * awaited.
   */
  public CompletableFuture<T> toFuture() {
    CompletableFuture<T> future = new CompletableFuture<>();
    mirrorIn(future);
    return future;
  }

  @Override
  public String toString() {
    return "Coroutine #" + taskId() + " \"" + name() + "\" " + state();
  }
}
