package dev.coro.language;

import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.waitSeconds;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.coro.Coroutine;
import dev.coro.Routine;
import dev.coro.Scheduler;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What frames on the heap allow and cost. */
class FramesIT {
  private static final int DEPTH = 100_000;

  interface Descent {
    long down(int depth);
  }

  private final Scheduler scheduler = new Scheduler();

  static Stream<Named<Descent>> descents() {
    Descent[] lambda = new Descent[1];
    lambda[0] = depth -> depth == 0 ? bottom() : depth + lambda[0].down(depth - 1);
    return Stream.of(
        Named.of("static", FramesIT::downStatic),
        Named.of("instance", new Stairs()),
        Named.of("interface", new Ladder()),
        Named.of("lambda", lambda[0]));
  }

  private static long bottom() {
    nextFrame();
    return 0;
  }

  private static long downStatic(int depth) {
    return depth == 0 ? bottom() : depth + downStatic(depth - 1);
  }

  static class Stairs implements Descent {
    @Override
    public long down(int depth) {
      return depth == 0 ? bottom() : depth + down(depth - 1);
    }
  }

  static class Ladder implements Descent {
    private final Descent next = this;

    @Override
    public long down(int depth) {
      return depth == 0 ? bottom() : depth + next.down(depth - 1);
    }
  }

  @ParameterizedTest
  @MethodSource("descents")
  void recursionGoesDeeperThanTheThreadsStack(Descent descent) {
    Coroutine<Long> sum = scheduler.startValue(() -> descent.down(DEPTH));
    assertFalse(sum.isDone());
    scheduler.tick(1);
    assertEquals(DEPTH * (DEPTH + 1L) / 2, sum.result());
  }

  @Test
  void endlessRecursionOverflowsAndTheSchedulerGoesOn() {
    List<Throwable> failures = new ArrayList<>();
    scheduler.setErrorHandler((coroutine, failure) -> failures.add(failure));
    scheduler.start(() -> downStatic(-1));
    assertInstanceOf(StackOverflowError.class, failures.get(0));
    Coroutine<Long> next = scheduler.startValue(() -> downStatic(3));
    scheduler.tick(1);
    assertEquals(6, next.result());
  }

  static Stream<Named<Routine>> loops() {
    Descent stairs = new Stairs();
    return Stream.of(
        Named.of("flat", () -> loopAt(0, null)),
        Named.of("deep", () -> loopAt(50, null)),
        Named.of("helper", () -> loopAt(0, FramesIT::bottom)),
        Named.of("timed helper", () -> loopAt(0, () -> waitSeconds(2))),
        Named.of("recursive helper", () -> loopAt(0, () -> stairs.down(5))),
        Named.of("alternating helpers", () -> loopAt(3, () -> alternate(stairs))));
  }

  private static long alternate(Descent descent) {
    return descent.down(1) + downStatic(1) + bottom();
  }

  private static void loopAt(int depth, Routine helper) throws Exception {
    if (depth > 0) {
      loopAt(depth - 1, helper);
    }
    while (true) {
      if (helper == null) {
        nextFrame();
      } else {
        helper.run();
      }
    }
  }

  /**
   * The JVM allocates a little of its own while it links and compiles, so the best round counts.
   */
  @ParameterizedTest
  @MethodSource("loops")
  void resumingAllocatesNothing(Routine loop) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    List<Coroutine<Void>> running = Stream.generate(() -> scheduler.start(loop)).limit(10).toList();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 10; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int frame = 0; frame < 500; frame++) {
        scheduler.tick(1);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertEquals(0, least);
    assertTrue(running.stream().noneMatch(Coroutine::isDone));
  }
}
