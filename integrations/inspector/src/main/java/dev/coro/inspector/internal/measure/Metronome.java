package dev.coro.inspector.internal.measure;

import java.util.concurrent.locks.LockSupport;

/**
 * A clock that costs one load to read, for runs too many to time. A thread of its own notes the
 * time once a millisecond, unless its last note is still there. So a note that is found at the end
 * of a run, and was not there at its start, tells how long that took.
 */
final class Metronome {
  static final long SILENT = 0;

  private static final long PERIOD_NANOS = 1_000_000;

  /** Its thread ends after this many periods with no {@link #wind}. */
  private static final int WINDING = 2_000;

  /** The time of the first beat since this was last made {@link #SILENT}. */
  volatile long beat = SILENT;

  private int left;

  synchronized void wind() {
    if (left == 0) {
      Thread thread = new Thread(this::run, "coro-profiler");
      thread.setDaemon(true);
      thread.start();
    }
    left = WINDING;
  }

  private synchronized boolean runsDown() {
    return --left == 0;
  }

  private void run() {
    do {
      LockSupport.parkNanos(PERIOD_NANOS);
      if (beat == SILENT) {
        beat = System.nanoTime();
      }
    } while (!runsDown());
  }
}
