package dev.coro.internal.schedule;

import dev.coro.internal.frame.StackRoom;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * The way into a scheduler, for every call that may run the program's code. The thread and the room
 * on its stack are checked, and the scheduler becomes the thread's current one. On the way out the
 * woken tasks run, and what the error handler threw is thrown.
 */
public final class Entry {
  /**
   * Holds a weak reference to the runner that this thread entered last. It stays there on the way
   * out, which saves the next call a GC barrier, and it keeps neither the scheduler nor a class of
   * ours alive.
   */
  private static final ThreadLocal<@Nullable Object[]> CURRENT = new ThreadLocal<>();

  /** Whether an observer has its turn between two frames. */
  boolean betweenFrames;

  private final Runner runner;
  private final OwnerThread owner;
  private final WeakReference<Runner> self;
  private @Nullable Object[] current = new Object[1];
  private int entries;
  private @Nullable Throwable pending;

  Entry(Runner runner, OwnerThread owner) {
    this.runner = runner;
    this.owner = owner;
    this.self = new WeakReference<>(runner);
  }

  /** Returns the runner of the innermost scheduler that this thread is in, if any. */
  public static @Nullable Runner current() {
    @Nullable Object[] cell = CURRENT.get();
    return cell == null ? null : entered(cell[0], cell);
  }

  private static @Nullable Runner entered(@Nullable Object held, @Nullable Object[] cell) {
    return held instanceof WeakReference<?> weak
            && weak.get() instanceof Runner runner
            && runner.entry.entries > 0
            && runner.entry.current == cell
        ? runner
        : null;
  }

  public boolean isEntered() {
    return entries > 0;
  }

  /** Returns whether none of the scheduler's work is under way, so that its state is whole. */
  boolean isAtRest() {
    return entries == (betweenFrames ? 1 : 0);
  }

  /** Makes the scheduler this thread's, unless it is another's. */
  public void claimThread() {
    if (!owner.isCurrent()) {
      @Nullable Object[] cell = cell();
      owner.claim();
      current = cell;
    }
  }

  public void releaseThread() {
    owner.check();
    if (entries > 0) {
      throw new IllegalStateException(
          "releaseThread cannot be called from inside the scheduler. Call it between frames.");
    }
    owner.release();
  }

  /** Enters, and returns what to pass to {@link #exit} in a finally block. */
  public @Nullable Object enter() {
    StackRoom.require();
    return enterWithRoom();
  }

  /** As {@link #claimThread} and then {@link #enter}. */
  @Nullable Object claimAndEnter() {
    StackRoom.require();
    claimThread();
    return enterOnOwnThread();
  }

  /**
   * As {@link #enter}, in the middle of something for which room on the stack has been required.
   */
  @Nullable Object enterWithRoom() {
    if (!owner.isCurrent()) {
      owner.check();
      current = cell();
    }
    return enterOnOwnThread();
  }

  private @Nullable Object enterOnOwnThread() {
    Object outer = current[0];
    if (outer == self) {
      entries++;
      return null;
    }
    current[0] = self;
    entries++;
    return entered(outer, current) == null ? null : outer;
  }

  public void exit(@Nullable Object outer) {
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
      throw Failures.unchecked(failure);
    }
  }

  /** Runs the woken tasks, unless a task is running. */
  void passThrough() {
    exit(enterWithRoom());
  }

  /** Has an exception come out of the outermost call, after that call's other work. */
  void throwLater(Throwable failure) {
    if (pending == null) {
      pending = failure;
    } else if (pending != failure && !runner.api.isFatal(failure)) {
      try {
        pending.addSuppressed(failure);
      } catch (OutOfMemoryError e) {
        // The first failure still comes out.
      }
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
