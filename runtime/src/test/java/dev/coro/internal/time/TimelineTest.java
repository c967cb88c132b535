package dev.coro.internal.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coro.internal.queue.Positions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimelineTest {
  private final TimeSource source = new TimeSource(0);
  private final Timeline line = new Timeline(source, new Positions(), null);

  private List<Integer> advance(int units) {
    List<Integer> due = new ArrayList<>();
    source.advance(units);
    source.ring(due::add);
    return due;
  }

  @Test
  void eachSleeperRingsOnceAndNotBeforeItsDeadline() {
    line.add(0, 30);
    line.add(1, 10);
    line.add(2, 20);
    assertEquals(List.of(), advance(9));
    assertEquals(List.of(1, 2), advance(11));
    assertEquals(List.of(0), advance(100));
    assertEquals(List.of(), advance(100));
  }

  @Test
  void aChangeOfRateMovesTheAlarmButNotTheReading() {
    line.add(0, 100);
    advance(50);
    line.setRate(0);
    assertEquals(List.of(), advance(1000));
    assertEquals(50, line.now());
    line.setRate(10);
    assertEquals(List.of(), advance(4));
    assertEquals(List.of(0), advance(1));
  }

  @Test
  void oneWithNoSleeperIsNotLookedAt() {
    line.add(0, 10);
    line.rename(0, 5);
    assertFalse(line.contains(0));
    assertEquals(10, line.deadline(5));
    line.remove(5);
    assertEquals(Timeline.UNARMED, line.alarm);
  }

  @Test
  void aSleeperThatCouldNotBeQueuedRingsAgain() {
    line.add(0, 1);
    source.advance(1);
    assertThrows(
        OutOfMemoryError.class,
        () ->
            source.ring(
                slot -> {
                  throw new OutOfMemoryError();
                }));
    assertEquals(List.of(0), advance(0));
  }
}
