package dev.coro;

import dev.coro.internal.frame.Strand;
import dev.coro.internal.frame.Traces;
import dev.coro.internal.queue.Chain;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The handle of a coroutine. As a {@link Wait}, it ends when the coroutine does, however that ends.
 *
 * <p>A handle is for its scheduler's thread. Give other threads its {@link #toFuture}.
 */
public final class Coroutine<T extends @Nullable Object> extends Strand implements Wait {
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

  // The state is a number, since writing a reference at every resume would cost a GC barrier.
  static final byte RUNNING = 0;
  static final byte WAITING = 1;
  static final byte COMPLETED = 2;
  static final byte FAILED = 3;
  static final byte STOPPED = 4;
  private static final State[] STATES = State.values();

  final long id;

  /** The low bits of the frame in which it was started. */
  final int born;

  int slot;
  byte status = WAITING;

  /** The step of {@link Queues} that it is queued for, or is to be after a pause. */
  byte step = Queues.NONE;

  /** The timeline of its {@link Clock} that it sleeps on. */
  byte timeline = Queues.NONE;

  /** Whether it has been stopped, and whether it has been told so at a wait. */
  boolean stopping;

  boolean unwinding;

  /** Before its first step the routine; at the end the result, or a {@link Failure}. */
  @Nullable Object value;

  // These three are null once it has ended; the last two also until they are needed.
  @Nullable ScopeNode scope;
  Chain.@Nullable Link<Coroutine<?>> membership;
  @Nullable Ties ties;

  private String name;

  Coroutine(long id, int born, ScopeNode scope, String name) {
    this.id = id;
    this.born = born;
    this.scope = scope;
    this.name = name;
  }

  /** Returns its state. */
  public State state() {
    return STATES[status];
  }

  /** Returns whether it has completed, failed or been stopped. */
  public boolean isDone() {
    return status >= COMPLETED;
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
              + name
              + "\" is not done yet. Test isDone() first, or await it in a coroutine.");
    }
    if (status == STOPPED) {
      throw new CancellationException("coroutine \"" + name + "\" was stopped");
    }
    if (value instanceof Failure failure) {
      throw failure.observe();
    }
    return (T) value;
  }

  /**
   * Stops it. If it waits, it is unwound before this returns: first its children, and then {@link
   * CoroutineStopped} is thrown at its wait. If it runs, it goes on to its next wait and unwinds
   * there, so the code after {@code current().stop()} still runs. A second call does nothing.
   */
  public void stop() {
    ScopeNode home = scope;
    if (home != null) {
      Runner runner = home.runner;
      Object outer = runner.gate.enter();
      try {
        runner.stopper.stop(this);
      } finally {
        runner.gate.exit(outer);
      }
    }
  }

  /** Returns its name, which by default is that of the method that it runs. */
  public String name() {
    return name;
  }

  /** Sets the name for errors and dumps, and returns this handle. */
  public Coroutine<T> named(String name) {
    ScopeNode home = scope;
    if (home != null) {
      home.runner.gate.checkThread();
    }
    this.name = Objects.requireNonNull(name, "name");
    return this;
  }

  /** Returns the calls that it waits in, innermost first. There are none unless it is waiting. */
  public StackTraceElement[] stackTrace() {
    return Traces.places(this, status == WAITING ? Integer.MAX_VALUE : 0);
  }

  /**
   * Returns a future that ends as the coroutine does, on the scheduler's thread. Cancelling it
   * stops the coroutine at the start of the next frame. Do not {@code join} it on the scheduler's
   * thread, which would block for ever. A failure still goes to the error handler unless it is
   * awaited.
   */
  @SuppressWarnings("FutureReturnValueIgnored")
  public CompletableFuture<T> toFuture() {
    CompletableFuture<T> future = new CompletableFuture<>();
    ScopeNode home = scope;
    if (home == null) {
      settle(future);
      return future;
    }
    home.runner.gate.checkThread();
    ties().addFuture(future);
    Inbox inbox = home.runner.inbox;
    future.whenComplete(
        (result, failure) -> {
          if (future.isCancelled() && !isDone()) {
            inbox.add(this::stop);
          }
        });
    return future;
  }

  @Override
  public String toString() {
    return "Coroutine #" + id + " \"" + name + "\" " + state();
  }

  /** Completes a future of {@link #toFuture}, now that the coroutine is done. */
  @SuppressWarnings("unchecked")
  void settle(CompletableFuture<?> future) {
    if (status == STOPPED) {
      future.cancel(false);
    } else if (value instanceof Failure failure) {
      future.completeExceptionally(failure.thrown);
    } else {
      ((CompletableFuture<@Nullable Object>) future).complete(value);
    }
  }

  /** Returns the scope of a live coroutine. */
  ScopeNode home() {
    return Objects.requireNonNull(scope);
  }

  Ties ties() {
    if (ties == null) {
      ties = new Ties(this);
    }
    return ties;
  }
}
