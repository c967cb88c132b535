package dev.coro.inspector.internal.measure;

import java.util.List;

/**
 * A frame that is over. Any thread may keep it.
 *
 * @param nanos inside the scheduler, without the inspector's own work
 * @param runCount how often the program's code was entered; -1 if profiling was off
 * @param sampled whether the light runs are only a sample
 */
public record FrameProfile(long frame, long nanos, int runCount, boolean sampled, List<Run> runs) {
  public boolean isProfiled() {
    return runCount >= 0;
  }
}
