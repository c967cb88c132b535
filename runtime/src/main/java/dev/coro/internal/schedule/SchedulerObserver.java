package dev.coro.internal.schedule;

import org.jspecify.annotations.Nullable;

/** Is told what a scheduler does, on its thread. It must not throw. */
public interface SchedulerObserver {
  /** Called before {@code update} and {@code endFrame} do their work. */
  default void working() {}

  /**
   * Called when the last frame is over and the next is about to begin. It may take and restore
   * snapshots.
   *
   * @return false to keep that frame from beginning
   */
  default boolean betweenFrames() {
    return true;
  }

  /** Called once every observer has let a frame begin. */
  default void frameBegins() {}

  /** Called after {@code update}, and after {@code endFrame}, when the frame is over. */
  default void resting(boolean frameIsOver) {}

  /** Called for each failure that goes to the error handler. The name is null for a callback. */
  default void failed(@Nullable String coroutine, Throwable failure) {}
}
