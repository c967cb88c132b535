package dev.coro.internal.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClockTest {
  private final FrameTime time = new FrameTime();
  private final Clock root = new Clock(time, null);
  private final Clock middle = new Clock(time, root);
  private final Clock leaf = new Clock(time, middle);

  private void advance(double seconds) {
    time.advance(seconds, root, slot -> {});
  }

  private static void set(Clock clock, boolean paused, double scale) {
    clock.set(paused, scale);
    clock.apply();
  }

  /** Returns its scaled seconds, real seconds and frames. */
  private static List<Long> read(Clock clock) {
    return Stream.of(Clock.SCALED, Clock.REAL, Clock.FRAMES)
        .map(which -> clock.timeline(which).now() / (which == Clock.FRAMES ? 1 : Nanos.of(1)))
        .toList();
  }

  @Test
  void scalesMultiplyDownTheTree() {
    set(middle, false, 2);
    set(leaf, false, 3);
    advance(1);
    assertEquals(List.of(1L, 1L, 1L), read(root));
    assertEquals(List.of(6L, 1L, 1L), read(leaf));
    assertEquals(6, leaf.deltaTime());
  }

  @Test
  void aPauseHoldsAllTimelinesBelowItAndScaleZeroOnlyOne() {
    set(middle, true, 1);
    advance(1);
    assertTrue(leaf.stands());
    assertEquals(List.of(0L, 0L, 0L), read(leaf));
    set(middle, false, 0);
    advance(1);
    assertFalse(leaf.stands());
    assertEquals(List.of(0L, 1L, 1L), read(leaf));
  }

  @Test
  void theCapHoldsForScaledTimeAlone() {
    time.setMaxDelta(2);
    advance(5);
    assertEquals(List.of(2L, 5L, 1L), read(leaf));
  }

  @Test
  void aNewClockReadsAsItsParentAndOneFromAnImageAsItDid() {
    set(middle, false, 2);
    advance(1);
    Clock.Image image = middle.image();
    advance(1);
    assertEquals(List.of(4L, 2L, 2L), read(new Clock(time, middle)));
    Clock restored = new Clock(time, root, image);
    advance(1);
    assertEquals(List.of(4L, 2L, 2L), read(restored));
  }

  @Test
  void thirdsOfANanosecondAddUp() {
    for (int frame = 0; frame < 180_000; frame++) {
      advance(1 / 60.0);
    }
    assertEquals(Nanos.of(3000), root.nanos());
  }
}
