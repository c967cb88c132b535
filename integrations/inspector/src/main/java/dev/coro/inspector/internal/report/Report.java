package dev.coro.inspector.internal.report;

import dev.coro.inspector.internal.probe.Census;
import dev.coro.inspector.internal.probe.Probe;
import dev.coro.inspector.internal.probe.Reading;
import dev.coro.inspector.internal.probe.Stall;
import dev.coro.internal.inspect.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers a page's query. The answer's size does not grow with the number of coroutines. */
public final class Report {
  private static final int MAX_SITES = 100;

  /**
   * All that the page shows.
   *
   * @param reading null until a frame has ended with a page open
   * @param censusFrames how many frames the rows and sites took to read; 0 until they are read
   * @param matching the number of coroutines that the tree stands for
   */
  private record State(
      @Nullable Reading reading,
      @Nullable Stall stall,
      int censusFrames,
      int matching,
      List<Tree.Row> rows,
      int siteCount,
      List<Site> sites) {}

  private Report() {}

  public static String json(Probe probe, Query query) throws InterruptedException {
    Reading reading = probe.read(query.selected());
    Census census = probe.census();
    List<Snapshot> matches = query.matches(census);
    List<Site> sites = Site.of(matches);
    if (!query.site().isEmpty()) {
      matches = matches.stream().filter(each -> Site.keyOf(each).equals(query.site())).toList();
    }
    return Json.of(
        new State(
            reading,
            probe.stall(),
            census.frames(),
            matches.size(),
            Tree.rows(matches, census.scopes(), query.folded()),
            sites.size(),
            sites.stream().limit(MAX_SITES).toList()));
  }
}
