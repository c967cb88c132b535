package dev.coro.internal.inspect;

import dev.coro.internal.schedule.SchedulerObserver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a scheduler. Unless a method says otherwise, it is for the scheduler's thread only. */
public interface SchedulerView {
  /** Is told what a scheduler does, on its thread. It must not throw. */
  interface Observer extends SchedulerObserver {}

  /** Adds an observer. Any thread may. */
  void addObserver(Observer observer);

  /** Removes an observer. Any thread may. */
  void removeObserver(Observer observer);

  /** Returns the thread that the scheduler belongs to, if any. Any thread may ask. */
  @Nullable Thread thread();

  /** Returns the number of live coroutines. */
  int count();

  /**
   * Returns the next live coroutines in start order, so that many can be read over several frames.
   *
   * @param afterId 0 to begin
   * @param depth the most calls to give of each
   * @param locals whether to render locals, which runs the program's {@code toString} methods
   */
  List<Snapshot> coroutines(long afterId, int limit, int depth, boolean locals);

  /** Returns the scope of a live coroutine and the scopes above it, innermost first. */
  List<Snapshot.OfScope> scopesOf(long coroutineId);

  /** Stops a coroutine, and returns whether it was live. */
  boolean stop(long coroutineId);

  /**
   * Pauses and scales the whole scheduler on top of the program's own pause and scale, which the
   * program still reads as it set them. {@code (false, 1)} ends it.
   */
  void overridePace(boolean hold, double factor);
}
