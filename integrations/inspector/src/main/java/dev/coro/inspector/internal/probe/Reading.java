package dev.coro.inspector.internal.probe;

import dev.coro.inspector.internal.measure.FrameProfile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is cheap to read of a scheduler, between two frames.
 *
 * @param takenAt as {@link System#nanoTime} reads
 * @param frames the last ones, oldest first
 * @param hitches the worst ones, worst first
 */
public record Reading(
    long takenAt, Facts facts, List<FrameProfile> frames, List<FrameProfile> hitches) {

  /**
   * The part that goes to the page as it is.
   *
   * @param page the pace that the page has set
   * @param game the pace that the program has set
   * @param history null unless the program keeps one
   * @param selected null if it has ended, or none was asked for
   */
  public record Facts(
      long frame,
      double time,
      int live,
      Setting page,
      Setting game,
      boolean profiling,
      History.@Nullable State history,
      @Nullable Details selected) {}

  /** A pause and a time scale. */
  public record Setting(boolean paused, double scale) {}
}
