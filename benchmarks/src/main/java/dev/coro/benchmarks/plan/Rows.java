package dev.coro.benchmarks.plan;

import static dev.coro.benchmarks.plan.Contender.CORO;
import static dev.coro.benchmarks.plan.Contender.HAND;
import static dev.coro.benchmarks.plan.Contender.JACOCO;
import static dev.coro.benchmarks.plan.Contender.JAVAFLOW;
import static dev.coro.benchmarks.plan.Contender.JDK;
import static dev.coro.benchmarks.plan.Contender.KOTLIN;
import static dev.coro.benchmarks.plan.Contender.KOTLINX;
import static dev.coro.benchmarks.plan.Contender.NO_AGENT;

import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Every row, in the order of the report. */
public final class Rows {
  private static final int SIZE = 10_000;
  private static final List<Contender> EVERYONE =
      List.of(HAND, CORO, KOTLIN, KOTLINX, JDK, JAVAFLOW);

  private static final List<Row> LOOPS =
      List.of(
          operation("flat", "flat: a loop on nextFrame", Workload.FLAT, SIZE, EVERYONE),
          operation("deep", "deep: the same, 16 calls down", Workload.DEEP, SIZE, EVERYONE),
          operation(
              "helper", "helper: calls a method that waits once", Workload.HELPER, SIZE, EVERYONE),
          operation("interface", "helper through an interface", Workload.INTERFACE, SIZE, EVERYONE),
          operation("two-helpers", "two helpers in turn", Workload.TWO_HELPERS, SIZE, EVERYONE),
          operation("spawn", "spawn: start, wait once, end", Workload.SPAWN, SIZE, EVERYONE));

  private Rows() {}

  /** The rows of a full run. */
  public static List<Row> standard() {
    List<Row> rows = new ArrayList<>(LOOPS);
    rows.add(
        new Row(
            "flat-savable",
            "flat, in a program that saves",
            Section.OPERATIONS,
            new Row.Frames(Workload.FLAT, SIZE, true),
            List.of(CORO)));
    rows.add(
        operation(
            "timed", "a loop on waitSeconds", Workload.TIMED, SIZE, List.of(HAND, CORO, KOTLINX)));
    rows.add(
        operation(
            "generator",
            "a generator, per element",
            Workload.GENERATOR,
            Cast.KINDS,
            List.of(HAND, CORO, KOTLIN)));
    rows.add(
        operation(
            "no-sleepers",
            "1,000 awake, no sleepers",
            Workload.SLEEPERS,
            Cast.AWAKE,
            List.of(CORO)));
    rows.add(
        operation(
            "sleepers",
            "1,000 awake, a million sleepers",
            Workload.SLEEPERS,
            Cast.AWAKE + 1_000_000,
            List.of(CORO)));
    rows.add(
        operation("profiled", "flat, with profiling on", Workload.PROFILED, SIZE, List.of(CORO)));
    rows.addAll(GameRows.waits());
    rows.addAll(GameRows.firstUse());
    grown().stream().filter(row -> row.id().startsWith("flat-")).forEach(rows::add);
    rows.add(
        new Row(
            "inspected",
            "flat, 100,000 coroutines, with the inspector's page open",
            Section.GROWTH,
            new Row.Frames(Workload.INSPECTED, 100_000),
            List.of(CORO)));
    rows.add(
        new Row(
            "kept",
            "kept per waiting coroutine",
            Section.MEMORY,
            new Row.Footprint(SIZE),
            EVERYONE));
    rows.addAll(SavingRows.standard());
    rows.add(computation("numeric", "a numeric loop that rarely waits", Workload.NUMERIC));
    rows.add(computation("search", "a recursive search that rarely waits", Workload.SEARCH));
    rows.add(
        computation(
            "numeric-outside", "that loop, outside any coroutine", Workload.NUMERIC_OUTSIDE));
    rows.add(
        computation(
            "search-outside", "that search, outside any coroutine", Workload.SEARCH_OUTSIDE));
    rows.add(launch("start-demo", "the demo", Row.Launch.DEMO));
    rows.add(launch("start-libraries", "libGDX, Guava, Gson and Jackson", Row.Launch.LIBRARIES));
    rows.add(
        launch(
            "start-runnable",
            "those, and a Runnable that waits",
            Row.Launch.LIBRARIES_AND_RUNNABLE));
    rows.add(launch("start-ten-times", "ten times those jars", Row.Launch.TEN_TIMES));
    rows.add(
        launch(
            "start-ten-runnable",
            "ten times, and that Runnable",
            Row.Launch.TEN_TIMES_AND_RUNNABLE));
    return rows;
  }

  /** The standard rows, and then those that run only when they are asked for. */
  public static List<Row> all() {
    List<Row> rows = standard();
    grown().stream().filter(row -> !rows.contains(row)).forEach(rows::add);
    rows.addAll(SavingRows.grown());
    return rows;
  }

  private static List<Row> grown() {
    List<Row> rows = new ArrayList<>();
    for (Row row : LOOPS) {
      rows.add(grown(row, "100k", 100_000));
      rows.add(grown(row, "1m", 1_000_000));
    }
    return rows;
  }

  private static Row grown(Row row, String suffix, int size) {
    Row.Job job = new Row.Frames(((Row.Frames) row.job()).workload(), size);
    String title = String.format(Locale.ROOT, "%s, %,d coroutines", row.id(), size);
    return new Row(row.id() + "-" + suffix, title, Section.GROWTH, job, row.contenders());
  }

  private static Row operation(
      String id, String title, Workload workload, int size, List<Contender> contenders) {
    return new Row(id, title, Section.OPERATIONS, new Row.Frames(workload, size), contenders);
  }

  private static Row computation(String id, String title, Workload workload) {
    return new Row(
        id, title, Section.COMPUTATION, new Row.Frames(workload, 1), List.of(NO_AGENT, CORO));
  }

  private static Row launch(String id, String title, Row.Launch launch) {
    return new Row(id, title, Section.START_UP, launch, List.of(NO_AGENT, CORO, JACOCO));
  }
}
