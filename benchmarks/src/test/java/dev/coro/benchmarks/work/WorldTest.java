package dev.coro.benchmarks.work;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.benchmarks.hand.HandEngine;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorldTest {
  @Test
  void honestWorkPasses() {
    run(Workload.FLAT, id -> id, 1, 1, 1).verify();
  }

  @Test
  void anotherWorkloadIsCaught() {
    assertCaught(run(Workload.HELPER, id -> id, 1, 1, 1));
  }

  @Test
  void oneWrongCoroutineIsCaught() {
    assertCaught(run(Workload.FLAT, id -> id == 57 ? 58 : id, 1, 1, 1));
  }

  @Test
  void theRightWorkInTheWrongFrameIsCaught() {
    assertCaught(run(Workload.FLAT, id -> id, 1, 0, 2));
  }

  @Test
  void everyKindMeetsEveryPartner() {
    assertEquals(
        Cast.KINDS * 4,
        IntStream.range(0, 1000)
            .map(id -> Cast.kind(id) * 4 + Cast.partner(id))
            .distinct()
            .count());
  }

  @Test
  void theSearchFindsTheKnownNumberOfSolutions() {
    assertEquals(2680, new Queens().solve() >> 32);
  }

  private static void assertCaught(World world) {
    String message = assertThrows(IllegalStateException.class, world::verify).getMessage();
    assertTrue(message.contains("did the wrong work in 3 frames of FLAT"), message);
  }

  /** A world that expects flat work, on an engine that does what the arguments say instead. */
  private static World run(Workload done, IntUnaryOperator ids, int... ticksInFrame) {
    World world =
        new World(
            Workload.FLAT,
            100,
            tally ->
                new Engine() {
                  private final Engine honest = new HandEngine(tally, 100);
                  private int frame;

                  @Override
                  public void start(Workload workload, int id) {
                    honest.start(done, ids.applyAsInt(id));
                  }

                  @Override
                  public void tick() {
                    IntStream.range(0, ticksInFrame[frame++]).forEach(unused -> honest.tick());
                  }
                });
    IntStream.range(0, ticksInFrame.length).forEach(unused -> world.frame());
    return world;
  }
}
