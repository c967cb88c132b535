package dev.coro.inspector.internal.report;

import dev.coro.inspector.internal.probe.Failures;
import dev.coro.inspector.internal.probe.Place;
import dev.coro.inspector.internal.probe.Reading;
import dev.coro.inspector.internal.probe.Stall;
import dev.coro.internal.inspect.Snapshot;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The answer of the route {@code state}, in the form of 0.1.0. Scripts may read it; no page does.
 */
record ReleasedState(
    @Nullable Facts reading,
    @Nullable Stall stall,
    int censusFrames,
    int matching,
    List<Row> rows,
    int siteCount,
    List<Line> sites) {

  private static final int FRAMES = 300;

  record Facts(
      long frame,
      double time,
      int live,
      Reading.Setting page,
      Reading.Setting game,
      List<Long> frameMicros,
      long failureCount,
      List<Failure> failures,
      @Nullable Snapshot selected) {}

  record Failure(long id, long frame, @Nullable String coroutine, String trace) {}

  record Row(
      String key,
      int depth,
      int count,
      Snapshot.@Nullable OfScope scope,
      @Nullable Coroutine coroutine) {}

  record Coroutine(
      long id,
      long parent,
      long scope,
      String name,
      String awaited,
      String remaining,
      boolean paused,
      int age,
      List<Call> calls) {}

  record Call(String place, Map<String, String> locals) {}

  record Line(String key, @Nullable String place, String awaited, int count, int oldest) {}

  static ReleasedState of(
      @Nullable Reading reading,
      @Nullable Snapshot selected,
      @Nullable Stall stall,
      Failures.Log failures,
      Listed listed) {
    return new ReleasedState(
        reading == null ? null : facts(reading, selected, failures),
        stall,
        listed.census().frames(),
        listed.matching(),
        listed.rows().stream().map(ReleasedState::row).toList(),
        listed.sites().lines(),
        listed.sites().rows().stream().map(ReleasedState::line).toList());
  }

  private static Facts facts(Reading reading, @Nullable Snapshot selected, Failures.Log failures) {
    Reading.Facts facts = reading.facts();
    return new Facts(
        facts.frame(),
        facts.time(),
        facts.live(),
        facts.page(),
        facts.game(),
        reading.frames().stream()
            .skip(Math.max(0, reading.frames().size() - FRAMES))
            .map(frame -> frame.nanos() / 1000)
            .toList(),
        failures.total(),
        failures.groups().stream()
            .map(each -> new Failure(each.id(), each.lastFrame(), each.coroutine(), each.trace()))
            .toList(),
        selected);
  }

  private static Row row(Tree.Row row) {
    Tree.Coroutine shown = row.coroutine();
    return new Row(
        row.key(), row.depth(), row.count(), row.scope(), shown == null ? null : coroutine(shown));
  }

  private static Coroutine coroutine(Tree.Coroutine of) {
    String place = textOf(of.place());
    return new Coroutine(
        of.id(),
        of.parent(),
        of.scope(),
        of.name(),
        of.awaited(),
        of.remaining(),
        of.paused(),
        of.age(),
        place == null ? List.of() : List.of(new Call(place, Map.of())));
  }

  private static Line line(Site site) {
    return new Line(site.key(), textOf(site.place()), site.awaited(), site.count(), site.oldest());
  }

  private static @Nullable String textOf(Place place) {
    return place.equals(Place.NOWHERE) ? null : place.full();
  }
}
