package dev.coro.internal.schedule;

import dev.coro.internal.frame.Frame;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * By slot, the innermost call of each task that does nothing but ask for the next frame from that
 * same call. The hot path resumes it from here, and does not touch the task at all.
 *
 * <p>Such a task is queued for UPDATE, has no {@link Timing}, and is not stopping. Whoever changes
 * any of that, or its calls, has to {@link #forget} it.
 */
final class SteadyCalls {
  @Nullable Frame[] bySlot = {};

  /** The slot of the task that the hot path is running. Its status does not say so. */
  int running = Runner.NOBODY;

  /** Counts what ends a run of the hot path. */
  int interruptions;

  /** Up to this slot, one call may hand the turn to the next. An interruption makes it 0. */
  int end;

  /** Takes a field of the next call, so that the cache fetches that while the present one runs. */
  int fetched;

  /** Ends a run: what it has fetched may be stale, or somebody else's turn has come. */
  void interrupt() {
    interruptions++;
    end = 0;
  }

  /** Is told a task's call at the end of its turn, or null if that has changed. */
  void note(int slot, @Nullable Frame call) {
    if (bySlot[slot] != call) { // saves a GC barrier
      bySlot[slot] = call;
    }
  }

  void forget(int slot) {
    bySlot[slot] = null;
    interrupt();
  }

  void forgetAll() {
    Arrays.fill(bySlot, null);
    interrupt();
  }

  /** Follows the roster's capacity. */
  void fit(int capacity) {
    if (bySlot.length != capacity) {
      bySlot = Arrays.copyOf(bySlot, capacity);
      interrupt();
    }
  }
}
