package dev.coro.inspector.internal.report;

import dev.coro.inspector.internal.measure.FrameProfile;
import dev.coro.inspector.internal.probe.Census;
import dev.coro.inspector.internal.probe.Failures;
import dev.coro.inspector.internal.probe.Probe;
import dev.coro.inspector.internal.probe.Reading;
import dev.coro.inspector.internal.probe.Stall;
import dev.coro.internal.inspect.Snapshot;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers a page's queries. An answer's size does not grow with the number of coroutines. */
public final class Report {
  /**
   * All that the page shows.
   *
   * @param reading null, as are the chart and the costs, until a frame has begun with a page open
   * @param age of the reading, in seconds
   * @param censusFrames how many frames the rows and sites took to read; 0 until they are read
   * @param searching whether the filter has yet to be tried on the locals
   * @param matching the number of coroutines that the tree stands for
   */
  private record View(
      Reading.@Nullable Facts reading,
      double age,
      @Nullable Chart chart,
      @Nullable Costs costs,
      @Nullable Stall stall,
      Failures.Log failures,
      int censusFrames,
      boolean searching,
      int matching,
      List<Tree.Row> rows,
      int siteCount,
      List<Site> sites) {}

  /** The last news of a program, which needs no frame to read. */
  private record Ending(String reason, @Nullable Stall stall, Failures.Log failures) {}

  private record Chart(List<Bar> frames, List<Bar> hitches) {}

  private record Bar(long frame, long micros) {}

  private final Probe probe;

  /** A large census lasts for several queries, and listing it again would only make garbage. */
  private volatile @Nullable Listed last;

  public Report(Probe probe) {
    this.probe = probe;
  }

  public String view(Query query) throws InterruptedException {
    boolean filtered = !query.listing().filter().isBlank();
    Reading reading = probe.read(query.selected(), query.values(), filtered);
    Listed listed = list(probe.census(), query.listing());
    return Json.of(
        new View(
            reading == null ? null : reading.facts(),
            reading == null ? 0 : (System.nanoTime() - reading.takenAt()) / 1e9,
            reading == null ? null : new Chart(bars(reading.frames()), bars(reading.hitches())),
            reading == null ? null : Costs.of(reading, query.frame(), query.costsBy()),
            probe.stall(),
            probe.failures(),
            listed.census().frames(),
            filtered && !listed.census().hasLocals(),
            listed.matching(),
            listed.rows(),
            listed.sites().lines(),
            listed.sites().rows()));
  }

  /** Answers in the form of {@link ReleasedState}. */
  public String state(Query query) throws InterruptedException {
    Reading reading = probe.read(0, Map.of(), false);
    Snapshot selected = query.selected() == 0 ? null : probe.dumpOf(query.selected());
    Listed listed = list(probe.census(), query.listing());
    return Json.of(ReleasedState.of(reading, selected, probe.stall(), probe.failures(), listed));
  }

  public String ending(String reason) {
    return Json.of(new Ending(reason, probe.stall(), probe.failures()));
  }

  @SuppressWarnings("ReferenceEquality") // comparing two would take as long as listing one
  private Listed list(Census census, Query.Listing asked) {
    Listed listed = last;
    if (listed == null || listed.census() != census || !listed.asked().equals(asked)) {
      listed = Listed.of(census, asked);
      last = listed;
    }
    return listed;
  }

  private static List<Bar> bars(List<FrameProfile> frames) {
    return frames.stream().map(each -> new Bar(each.frame(), each.nanos() / 1000)).toList();
  }
}
