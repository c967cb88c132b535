package dev.coro.benchmarks.plan;

import static dev.coro.benchmarks.plan.Contender.ACTIONS;
import static dev.coro.benchmarks.plan.Contender.CORO;
import static dev.coro.benchmarks.plan.Contender.HAND;
import static dev.coro.benchmarks.plan.Contender.LINKED;
import static dev.coro.benchmarks.plan.Contender.STUBS;
import static dev.coro.benchmarks.plan.Contender.UNIVERSAL;
import static dev.coro.benchmarks.plan.Contender.WOVEN;

import dev.coro.benchmarks.work.Workload;
import java.util.List;

/** The rows on what a player feels: the waits that games use most, and code that is still cold. */
final class GameRows {
  private static final int SIZE = 10_000;

  private GameRows() {}

  static List<Row> waits() {
    List<Contender> two = List.of(HAND, CORO);
    List<Contender> four = List.of(HAND, CORO, ACTIONS, UNIVERSAL);
    return List.of(
        loop("nap-alike", "waitSeconds of 1 to 8 frames, one body", Workload.NAP_ALIKE, two),
        loop("nap", "waitSeconds, eight bodies", Workload.NAP, two),
        loop("until-alike", "waitUntil, true once in 64, one body", Workload.UNTIL_ALIKE, two),
        loop("until", "waitUntil, eight bodies", Workload.UNTIL, two),
        loop("during-alike", "during, one body", Workload.DURING_ALIKE, four),
        loop("during", "during, eight bodies", Workload.DURING, four),
        loop("tween-alike", "tween with an ease, one body", Workload.TWEEN_ALIKE, four),
        loop("tween", "tween, eight bodies", Workload.TWEEN, four));
  }

  static List<Row> firstUse() {
    List<Contender> all = List.of(STUBS, CORO, WOVEN, LINKED);
    return List.of(
        new Row(
            "first-script",
            "the very first script, with the scheduler",
            Section.FIRST_USE,
            Row.FirstUse.FIRST_SCRIPT,
            all),
        new Row(
            "later-script",
            "each further script class",
            Section.FIRST_USE,
            Row.FirstUse.LATER_SCRIPT,
            all),
        new Row(
            "worst-frame",
            "the arena's worst of its first 600 frames",
            Section.FIRST_USE,
            Row.FirstUse.ARENA,
            List.of(CORO, WOVEN, LINKED)));
  }

  private static Row loop(String id, String title, Workload workload, List<Contender> contenders) {
    return new Row(id, title, Section.WAITS, new Row.Frames(workload, SIZE), contenders);
  }
}
