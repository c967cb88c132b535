package dev.coro;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * The way into a scheduler. Every call that changes one passes here: the thread is checked, the
 * scheduler becomes the thread's current one, and on the way out the woken coroutines run and what
 * the error handler threw is thrown.
 */
final class Gate {
  /**
   * Holds a weak reference to the runner that this thread entered last. It stays there on the way
   * out, which saves the next call a GC barrier, and it keeps neither the scheduler nor a class of
   * ours alive.
   */
  private static final ThreadLocal<@Nullable Object[]> CURRENT = new ThreadLocal<>();

  private final Runner runner;
  private final WeakReference<Runner> self;
  private volatile @Nullable Thread owner;
  private @Nullable Object[] current = new Object[1];
  private int entries;
  private @Nullable Throwable pending;

  Gate(Runner runner) {
    this.runner = runner;
    this.self = new WeakReference<>(runner);
  }

  /** Returns the runner of the innermost scheduler that this thread is in, if any. */
  static @Nullable Runner current() {
    @Nullable Object[] cell = CURRENT.get();
    return cell == null ? null : entered(cell[0], cell);
  }

  private static @Nullable Runner entered(@Nullable Object held, @Nullable Object[] cell) {
    return held instanceof WeakReference<?> weak
            && weak.get() instanceof Runner runner
            && runner.gate.entries > 0
            && runner.gate.current == cell
        ? runner
        : null;
  }

  @Nullable Thread owner() {
    return owner;
  }

  boolean isEntered() {
    return entries > 0;
  }

  void checkThread() {
    Thread thread = owner;
    if (thread != null && thread != Thread.currentThread()) {
      throw new IllegalStateException(
          "this scheduler belongs to thread \""
              + thread.getName()
              + "\", not to \""
              + Thread.currentThread().getName()
              + "\". Hand the work over with scheduler.execute(...), or call releaseThread() on its thread first.");
    }
  }

  /** Makes the scheduler this thread's, unless it is another's. */
  void claim() {
    if (owner != Thread.currentThread()) {
      synchronized (this) {
        checkThread();
        owner = Thread.currentThread();
        current = cell();
      }
    }
  }

  void release() {
    checkThread();
    if (entries > 0) {
      throw new IllegalStateException(
          "releaseThread cannot be called from inside the scheduler. Call it between frames.");
    }
    owner = null;
  }

  /** Enters, and returns what to pass to {@link #exit} in a finally block. */
  @Nullable Object enter() {
    if (owner != Thread.currentThread()) {
      checkThread();
      current = cell();
    }
    Object outer = current[0];
    if (outer == self) {
      entries++;
      return null;
    }
    current[0] = self;
    entries++;
    return entered(outer, current) == null ? null : outer;
  }

  void exit(@Nullable Object outer) {
    try {
      runner.resumeWokenIfFree();
    } finally {
      entries--;
      if (outer != null) {
        current[0] = outer;
      }
    }
    Throwable failure = pending;
    if (failure != null && entries == 0) {
      pending = null;
      throw Failure.unchecked(failure);
    }
  }

  /** Has an exception come out of the outermost call, after that call's other work. */
  void throwLater(Throwable failure) {
    if (pending == null) {
      pending = failure;
    } else if (pending != failure && !CannotYieldException.isFatal(failure)) {
      pending.addSuppressed(failure);
    }
  }

  private static @Nullable Object[] cell() {
    @Nullable Object[] cell = CURRENT.get();
    if (cell == null) {
      cell = new Object[1];
      CURRENT.set(cell);
    }
    return cell;
  }
}
