package dev.coro.inspector.internal.report;

import dev.coro.inspector.internal.measure.FrameProfile;
import dev.coro.inspector.internal.measure.Run;
import dev.coro.inspector.internal.probe.Place;
import dev.coro.inspector.internal.probe.Reading;
import dev.coro.inspector.internal.probe.Scopes;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who has taken the time of one frame, or of the last ones. All figures are for a frame on average.
 *
 * @param frame the one that was asked for, or 0
 * @param frames how many profiled frames it covers
 * @param nanos the scheduler's whole time
 * @param sampled whether the figures of light runs are estimates
 * @param rows the costliest first
 */
public record Costs(
    long frame, int frames, double nanos, double runs, boolean sampled, List<Row> rows) {
  private static final int AVERAGED_FRAMES = 120;
  private static final int MAX_ROWS = 100;

  /** What a row sums up. Behaviours and callbacks stand beside both coroutines and lines. */
  public enum By {
    COROUTINE,
    LINE,
    SCOPE
  }

  /**
   * A sum of runs.
   *
   * @param id that of the coroutine, if it is one
   * @param scopeId tells apart behaviours of one class, and their scopes; 0 for a line
   * @param place the wait that the longest went on from, if any
   */
  record Row(
      String kind,
      long id,
      String name,
      String scope,
      long scopeId,
      @Nullable Place place,
      double nanos,
      double bytes,
      double runs,
      long worstNanos) {}

  private record Key(@Nullable Object subject, @Nullable Object detail, int pc) {}

  private static final class Sum {
    Run longest;
    long nanos;
    long bytes;
    long runs;

    Sum(Run first) {
      longest = first;
    }

    void add(Run run) {
      longest = run.nanos() > longest.nanos() ? run : longest;
      nanos += run.nanos() * run.weight();
      bytes += run.bytes() * run.weight();
      runs += run.weight();
    }
  }

  /** Returns null if one frame is asked for, and is not kept. */
  static @Nullable Costs of(Reading reading, long frame, By by) {
    if (frame == 0) {
      List<FrameProfile> past =
          reading.frames().stream()
              .filter(each -> each.frame() <= reading.facts().frame())
              .toList();
      return of(past.subList(Math.max(0, past.size() - AVERAGED_FRAMES), past.size()), 0, by);
    }
    return Stream.concat(reading.frames().stream(), reading.hitches().stream())
        .filter(each -> each.frame() == frame)
        .findFirst()
        .map(found -> of(List.of(found), frame, by))
        .orElse(null);
  }

  private static Costs of(List<FrameProfile> all, long frame, By by) {
    List<FrameProfile> frames = all.stream().filter(FrameProfile::isProfiled).toList();
    Map<Key, Sum> sums = new HashMap<>();
    for (FrameProfile each : frames) {
      for (Run run : each.runs()) {
        sums.computeIfAbsent(keyOf(run, by), key -> new Sum(run)).add(run);
      }
    }
    return new Costs(
        frame,
        frames.size(),
        frames.stream().mapToLong(FrameProfile::nanos).average().orElse(0),
        frames.stream().mapToInt(FrameProfile::runCount).average().orElse(0),
        frames.stream().anyMatch(FrameProfile::sampled),
        sums.values().stream()
            .sorted(Comparator.comparingLong(sum -> -sum.nanos))
            .limit(MAX_ROWS)
            .map(sum -> row(sum, by, frames.size()))
            .toList());
  }

  private static Key keyOf(Run run, By by) {
    boolean isCoroutine = run.id() != 0;
    return switch (by) {
      case SCOPE -> new Key(run.scope(), null, 0);
      case COROUTINE -> new Key(run.who(), isCoroutine ? null : run.place(), 0);
      case LINE ->
          isCoroutine && !run.isFirstStep()
              ? new Key(null, run.place(), run.pc())
              : new Key(run.kind(), run.name(), 0);
    };
  }

  private static Row row(Sum sum, By by, double frames) {
    Run run = sum.longest;
    String scope = Scopes.name(run.scope());
    StackTraceElement at = by == By.SCOPE ? null : run.resumedAt();
    String kind = by == By.SCOPE ? "scope" : run.isFirstStep() ? "first step" : run.kind();
    return new Row(
        kind,
        by == By.COROUTINE ? run.id() : 0,
        by == By.SCOPE ? scope : by == By.LINE && at != null ? "" : run.name(),
        by == By.COROUTINE ? scope : "",
        by == By.LINE ? 0 : run.scope().id(),
        at == null ? null : Place.of(at),
        sum.nanos / frames,
        sum.bytes / frames,
        sum.runs / frames,
        run.nanos());
  }
}
