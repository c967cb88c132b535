package dev.coro.internal.schedule;

import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimeoutsTest extends Bench {
  /** Logs whether its child has ended in time. */
  private FunctionObject timeout(String name, double seconds, FunctionObject child) {
    ChildGroup[] group = new ChildGroup[1];
    return body(
        () -> {
          group[0] = new ChildGroup(runner, ChildGroup.Mode.TIMEOUT, List.of(child));
          group[0].fork();
          return group[0].listen(seconds);
        },
        () -> log.add(name + " " + (group[0].conclude() == 0)),
        () -> {});
  }

  private FunctionObject sleep(double seconds) {
    return body(() -> runner.queues.sleepSeconds(Clock.SCALED, seconds), () -> {}, () -> {});
  }

  private void update() {
    runner.beginFrame(1);
    runner.queues.open(Steps.UPDATE);
    runner.serve(Steps.UPDATE);
    runner.timeouts.expire(Steps.EXPIRED);
  }

  @Test
  void aChildThatEndsInTheFrameOfTheDeadlineWins() {
    start(timeout("late", 1, sleep(2)));
    start(timeout("tie", 1, sleep(1)));
    update();
    expect("tie true", "late false");
  }

  @Test
  void anInnerDeadlineComesBeforeAnOuterOne() {
    start(timeout("outer", 1, timeout("middle", 1, timeout("inner", 1, sleep(9)))));
    update();
    expect("inner false", "middle true", "outer true");
  }

  @Test
  void aChildThatWaitsForTheEndOfTheFrameGetsItsChance() {
    start(timeout("patient", 1, body(() -> Requests.END_OF_FRAME, () -> {}, () -> {})));
    update();
    expect();
    runner.queues.open(Steps.END);
    runner.serve(Steps.END);
    runner.timeouts.expire(Steps.EXPIRED_AT_END);
    expect("patient true");
  }

  @Test
  void aPauseHoldsTheDeadlineAndInfinityIsNone() {
    start(timeout("never", Double.POSITIVE_INFINITY, sleep(9)));
    start(timeout("held", 1, sleep(9)));
    runner.root.setPaused(true);
    update();
    expect();
    runner.root.setPaused(false);
    update();
    expect("held false");
  }
}
