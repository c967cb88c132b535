package dev.coro;

import dev.coro.internal.platform.Platform;
import dev.coro.internal.time.Nanos;
import java.util.concurrent.locks.LockSupport;

/** Paces a scheduler by the wall clock, for a program with no loop of its own. */
public final class FrameLoop {
  /** After a longer stall, such as a breakpoint, the loop does not try to catch up. */
  private static final long MAX_LAG = 1_000_000_000;

  private FrameLoop() {}

  /**
   * Ticks until no coroutine is live or about to start, and blocks the thread meanwhile. Every
   * frame has the same delta, so a run can be replayed; after a slow frame the next ones follow
   * sooner. If the thread is interrupted, this returns early and leaves its flag set.
   *
   * @param framesPerSecond finite and greater than 0
   */
  public static void runUntilIdle(Scheduler scheduler, double framesPerSecond) {
    Checks.finiteAndNotNegative(
        "framesPerSecond", Checks.positive("framesPerSecond", framesPerSecond));
    long period = Nanos.of(1 / framesPerSecond);
    long due = System.nanoTime();
    while (!scheduler.isIdle() || scheduler.hasPendingWork()) {
      due += period;
      if (System.nanoTime() - due > MAX_LAG) {
        due = System.nanoTime();
      }
      while (due - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted()) {
        pause(due - System.nanoTime());
      }
      if (Thread.currentThread().isInterrupted()) {
        return;
      }
      scheduler.tick(1 / framesPerSecond);
    }
  }

  private static void pause(long nanos) {
    if (!Platform.isTeaVm()) {
      LockSupport.parkNanos(nanos);
      return;
    }
    try {
      Thread.sleep(Math.max(1, nanos / 1_000_000));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
