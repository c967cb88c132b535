package dev.coro.benchmarks.report;

import static dev.coro.benchmarks.plan.Contender.CORO;
import static dev.coro.benchmarks.plan.Contender.HAND;
import static dev.coro.benchmarks.plan.Contender.JACOCO;
import static dev.coro.benchmarks.plan.Contender.JAVAFLOW;
import static dev.coro.benchmarks.plan.Contender.JDK;
import static dev.coro.benchmarks.plan.Contender.KOTLIN;
import static dev.coro.benchmarks.plan.Contender.KOTLINX;
import static dev.coro.benchmarks.plan.Contender.KRYO;
import static dev.coro.benchmarks.plan.Contender.NO_AGENT;

import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.plan.Figure;
import dev.coro.benchmarks.plan.Results;
import dev.coro.benchmarks.plan.Results.Cell;
import dev.coro.benchmarks.plan.SavingRows;
import dev.coro.benchmarks.report.Target.Bound;
import dev.coro.benchmarks.saving.Cargo;
import dev.coro.benchmarks.saving.Chore;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What coro is held to. Times are compared only as ratios within one run. */
final class Targets {
  /** Less than this many bytes per operation is JMH's own allocation, and counts as none. */
  static final double NO_BYTES = 0.05;

  private Targets() {}

  static List<Target> all() {
    List<Target> targets = new ArrayList<>();
    targets.addAll(
        List.of(
            atMost("flat", 2, HAND),
            asFast("flat", 2, KOTLINX),
            asFast("flat", 4, JDK),
            noBytes("flat"),
            atMost("flat", 1.25, HAND).asAim()));
    targets.addAll(List.of(atMost("deep", 1.3, "flat"), noBytes("deep")));
    for (String row : List.of("helper", "interface", "two-helpers")) {
      List.of(KOTLIN, KOTLINX, JDK, JAVAFLOW).forEach(rival -> targets.add(ahead(row, rival)));
      targets.addAll(List.of(noBytes(row), atMost(row, 1.5, HAND).asAim()));
    }
    targets.addAll(List.of(asFast("spawn", 2, KOTLINX), asFast("spawn", 2, JDK)));
    targets.addAll(List.of(kept(104), kept(80).asAim()));
    targets.addAll(List.of(asFast("timed", 2, KOTLINX), noBytes("timed")));
    targets.addAll(
        List.of(
            atMost("sleepers", 1.3, "no-sleepers"),
            atMost("sleepers", 1.1, "no-sleepers").asAim()));
    targets.addAll(List.of(atMost("timed", 2.5, HAND), atMost("timed", 1.5, HAND).asAim()));
    for (String row : List.of("flat", "deep", "two-helpers", "spawn")) {
      targets.add(atMost(row, 1, KOTLIN));
    }
    for (String row : List.of("start-runnable", "start-ten-runnable")) {
      targets.addAll(List.of(atMost(row, 1, JACOCO), atMost(row, 0.5, JACOCO).asAim()));
    }
    targets.addAll(List.of(atMost("profiled", 3, "flat"), atMost("inspected", 1.5, "flat-100k")));
    targets.add(ahead("generator", KOTLIN));
    for (String row : List.of("numeric", "search")) {
      targets.addAll(List.of(atMost(row, 1.2, NO_AGENT), atMost(row, 1.05, NO_AGENT).asAim()));
      targets.add(withinNoise(row + "-outside"));
    }
    targets.addAll(
        List.of(atMost("start-demo", 1, JACOCO), atMost("start-demo", 0.5, JACOCO).asAim()));
    targets.addAll(
        List.of(
            atMost("start-libraries", 2, JACOCO), atMost("start-libraries", 1, JACOCO).asAim()));
    targets.add(atMost("start-ten-times", 10, "start-libraries"));
    targets.addAll(saving());
    targets.addAll(waits());
    targets.addAll(firstUse());
    return targets;
  }

  private static List<Target> waits() {
    List<Target> targets = new ArrayList<>();
    for (String bodies : List.of("-alike", "")) {
      targets.addAll(
          List.of(atMost("nap" + bodies, 3, HAND), atMost("nap" + bodies, 2, HAND).asAim()));
      for (String wait : List.of("until", "during", "tween")) {
        String row = wait + bodies;
        targets.addAll(
            List.of(atMost(row, 2.5, HAND), atMost(row, 1.5, HAND).asAim(), noBytes(row)));
        if (!wait.equals("until")) {
          targets.addAll(List.of(ahead(row, Contender.ACTIONS), ahead(row, Contender.UNIVERSAL)));
        }
      }
    }
    return targets;
  }

  private static List<Target> firstUse() {
    return List.of(
        cold("first-script", CORO, 15),
        cold("first-script", Contender.WOVEN, 9),
        cold("first-script", Contender.LINKED, 5),
        cold("later-script", CORO, 2.5),
        cold("later-script", Contender.WOVEN, 1.5),
        cold("later-script", Contender.LINKED, 1));
  }

  private static Target cold(String row, Contender way, double factor) {
    String text = way.title() + ": at most " + Numbers.exact(factor) + "× plain Java";
    return new Target(
        row,
        text,
        true,
        ratio(new Cell(row, way), new Cell(row, Contender.STUBS)),
        "×",
        Bound.AT_MOST,
        factor);
  }

  private static List<Target> saving() {
    List<Target> targets = new ArrayList<>();
    for (String chore : List.of("save", "load")) {
      targets.addAll(
          List.of(atMost(chore + "-objects", 2, KRYO), ahead(chore + "-objects", KRYO).asAim()));
      targets.addAll(
          List.of(
              atMost(chore + "-coroutines", 3, KRYO),
              atMost(chore + "-coroutines", 1.5, KRYO).asAim()));
    }
    targets.add(atMost("file-objects", 1.3, KRYO));
    targets.addAll(
        List.of(
            atMost("rewind-coroutines", 1, KRYO), atMost("rewind-coroutines", 0.5, KRYO).asAim()));
    targets.addAll(List.of(atMost("flat-savable", 1.05, "flat"), noBytes("flat-savable")));
    for (Cargo cargo : Cargo.values()) {
      for (Chore chore : Chore.values()) {
        String row = SavingRows.id(chore, cargo);
        targets.add(atMost(row + SavingRows.TENFOLD, 1.3, row));
      }
    }
    return targets;
  }

  private static Target atMost(String row, double factor, Contender other) {
    return atMost(row, factor, other.title(), new Cell(row, other));
  }

  private static Target atMost(String row, double factor, String otherRow) {
    return atMost(row, factor, otherRow, new Cell(otherRow, CORO));
  }

  private static Target atMost(String row, double factor, String name, Cell other) {
    String text = "at most " + Numbers.exact(factor) + "× " + name;
    return new Target(
        row, text, true, ratio(new Cell(row, CORO), other), "×", Bound.AT_MOST, factor);
  }

  private static Target asFast(String row, double factor, Contender rival) {
    String text = Numbers.exact(factor) + "× as fast as " + rival.title();
    return new Target(row, text, true, speedUp(row, rival), "×", Bound.AT_LEAST, factor);
  }

  private static Target ahead(String row, Contender rival) {
    return new Target(
        row, "ahead of " + rival.title(), true, speedUp(row, rival), "×", Bound.ABOVE, 1);
  }

  private static Target withinNoise(String row) {
    return new Target(
        row,
        "within noise of no agent",
        true,
        ratio(new Cell(row, CORO), new Cell(row, NO_AGENT)),
        "×",
        Bound.WITHIN_ERROR,
        1);
  }

  private static Target noBytes(String row) {
    return new Target(
        row,
        "allocates nothing",
        true,
        results -> results.allocation(new Cell(row, CORO)),
        " B",
        Bound.AT_MOST,
        NO_BYTES);
  }

  private static Target kept(int bytes) {
    return new Target(
        "kept",
        "at most " + bytes + " bytes",
        true,
        results -> results.value(new Cell("kept", CORO)),
        " B",
        Bound.AT_MOST,
        bytes);
  }

  private static Function<Results, Optional<Figure>> speedUp(String row, Contender rival) {
    return ratio(new Cell(row, rival), new Cell(row, CORO));
  }

  /** Noise can make an added time zero or less, and then there is no ratio to it. */
  private static Function<Results, Optional<Figure>> ratio(Cell top, Cell bottom) {
    return results ->
        results
            .value(bottom)
            .filter(divisor -> divisor.mean() > 0)
            .flatMap(divisor -> results.value(top).map(dividend -> dividend.over(divisor)));
  }
}
