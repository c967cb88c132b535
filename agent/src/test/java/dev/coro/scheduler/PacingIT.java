package dev.coro.scheduler;

import static dev.coro.Coroutines.deltaTime;
import static dev.coro.Coroutines.waitFixedUpdate;
import static dev.coro.Coroutines.waitFrames;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Behaviour;
import dev.coro.FrameLoop;
import org.junit.jupiter.api.Test;

class PacingIT extends Rig {
  private int fixedSteps;

  private void countFixedSteps() {
    while (true) {
      waitFixedUpdate();
      fixedSteps++;
    }
  }

  @Test
  void timeBeyondTheCapIsDroppedForFixedStepsOnly() {
    scheduler.setFixedDeltaTime(1);
    scheduler.setMaxFixedSteps(3);
    scheduler.start(this::countFixedSteps);
    scheduler.tick(10);
    assertEquals(3, fixedSteps);
    scheduler.tick(1);
    assertEquals(4, fixedSteps);
    assertEquals(11, scheduler.time());
  }

  @Test
  void floatDeltasNeverCostAFixedStep() {
    scheduler.start(this::countFixedSteps);
    for (int frame = 1; frame <= 100_000; frame++) {
      scheduler.tick(0.02f);
      assertEquals(frame, fixedSteps);
    }
  }

  @Test
  void theLoopRunsUntilIdleWithOneDelta() {
    scheduler.add(
        new Behaviour() {
          @Override
          protected void start() {
            waitFrames(2);
            log(deltaTime());
          }
        });
    FrameLoop.runUntilIdle(scheduler, 1000);
    expect("3 0.001");
    FrameLoop.runUntilIdle(scheduler, 1000);
    assertEquals(3, scheduler.frame());
  }

  @Test
  void anInterruptEndsTheLoopAndStaysSet() {
    scheduler.start(Rig::forever);
    Thread.currentThread().interrupt();
    FrameLoop.runUntilIdle(scheduler, 1000);
    assertTrue(Thread.interrupted());
    assertFalse(scheduler.isIdle());
  }

  @Test
  void theLoopRefusesARateOfZero() {
    assertThrows(IllegalArgumentException.class, () -> FrameLoop.runUntilIdle(scheduler, 0));
  }
}
