package dev.coro.demo.scenes;

import dev.coro.FrameLoop;
import dev.coro.Scheduler;

/** The two ways to run a scene's frames. */
public enum Pace {
  /** Sixty frames to a second of the wall clock. */
  WALL_CLOCK,
  /** The same frames, one straight after another. */
  FAST;

  /** Ticks until the scheduler has no coroutine left. */
  void run(Scheduler scheduler) {
    if (this == WALL_CLOCK) {
      FrameLoop.runUntilIdle(scheduler, 60);
    } else {
      while (!scheduler.isIdle()) {
        scheduler.tick(1 / 60.0);
      }
    }
  }
}
