package dev.coro.save;

/** A scheduler and the objects that it reached, at one moment. */
public interface Snapshot {
  /**
   * Puts them all back as they were, in place. Coroutines that have ended since are waiting again
   * under the same handle. Those started since become {@code STOPPED}, and run no {@code finally}.
   * It can be repeated, in any order among snapshots.
   *
   * @throws IllegalStateException on another thread than the scheduler's, or inside its coroutines
   *     and callbacks
   */
  void restore();
}
