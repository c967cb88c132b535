package dev.coro.save;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.coro.Scheduler;
import org.junit.jupiter.api.Test;

class RewoundExceptionIT {
  @Test
  void hasWhatItHadSuppressedThen() {
    Saves saves = Saves.builder().build();
    Scheduler scheduler = new Scheduler();
    Exception failure = new IllegalStateException();
    Exception first = new IllegalArgumentException();
    Snapshot none = saves.snapshot(scheduler, failure);
    failure.addSuppressed(first);
    Snapshot one = saves.snapshot(scheduler, failure);
    failure.addSuppressed(new ArithmeticException());

    one.restore();
    assertArrayEquals(new Throwable[] {first}, failure.getSuppressed());
    none.restore();
    assertArrayEquals(new Throwable[0], failure.getSuppressed());
    one.restore();
    assertArrayEquals(new Throwable[] {first}, failure.getSuppressed());
  }
}
