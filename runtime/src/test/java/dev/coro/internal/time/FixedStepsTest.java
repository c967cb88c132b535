package dev.coro.internal.time;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class FixedStepsTest {
  private final FixedSteps steps = new FixedSteps();

  private List<Integer> frames(double... seconds) {
    return DoubleStream.of(seconds).mapToObj(this::frame).toList();
  }

  private int frame(double seconds) {
    steps.owe(Nanos.of(seconds));
    return steps.begin();
  }

  @Test
  void whatIsLeftOverCountsInTheNextFrame() {
    assertEquals(List.of(0, 1, 2, 1), frames(0.015, 0.015, 0.03, 0.02));
  }

  @Test
  void aDeltaRoundedToFloatNeverMissesAStep() {
    for (int frame = 0; frame < 1_000_000; frame++) {
      assertEquals(1, frame(0.02f));
    }
  }

  @Test
  void timeBeyondTheCapIsDropped() {
    steps.setMaxPerFrame(3);
    assertEquals(List.of(3, 0, 1), frames(1.01, 0.01, 0.01));
  }

  @Test
  void anImageBringsBackTheBacklogAndTheSettings() {
    steps.setLength(1);
    frame(0.75);
    FixedSteps copy = new FixedSteps();
    copy.restore(steps.image());
    copy.owe(Nanos.of(1.25));
    assertEquals(2, copy.begin());
  }
}
