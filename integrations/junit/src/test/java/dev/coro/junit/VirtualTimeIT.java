package dev.coro.junit;

import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.current;
import static dev.coro.Coroutines.frame;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.time;
import static dev.coro.Coroutines.waitFrames;
import static dev.coro.Coroutines.waitSeconds;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coro.Coroutine;
import dev.coro.Scheduler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that pass under the extension. */
@VirtualTime
class VirtualTimeIT {
  @Test
  void anHourPassesInFrames() {
    waitSeconds(3600);
    assertEquals(216_000, frame());
    assertEquals(3600, time(), 1e-3);
  }

  @Test
  void theTestIsACoroutineOfItsParameter(TestInfo info, Scheduler scheduler) {
    nextFrame();
    assertSame(current(), scheduler.coroutines().get(0));
    assertEquals(info.getTestMethod().orElseThrow().getName(), current().name());
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 5})
  void eachInvocationStartsAtFrameZero(int frames, Scheduler scheduler) {
    waitFrames(frames);
    assertEquals(frames, scheduler.frame());
  }

  @Test
  @VirtualTime(maxFrames = 7)
  void theLastAllowedFrameCounts() {
    waitFrames(7);
    assertEquals(7, frame());
  }

  @Test
  void anAwaitedFailureIsTheTestsToJudge(Scheduler scheduler) {
    Coroutine<Void> doomed =
        scheduler.start(
            () -> {
              nextFrame();
              throw new ArithmeticException();
            });
    assertThrows(ArithmeticException.class, () -> await(doomed));
  }

  interface Inheritable {
    @Test
    default void anInheritedTestWaits() {
      waitSeconds(1);
      assertEquals(10, frame());
    }
  }

  @Nested
  @VirtualTime(framesPerSecond = 10)
  class NearestSettings implements Inheritable {
    @Test
    @VirtualTime(framesPerSecond = 20)
    void areTheMethods() {
      waitSeconds(1);
      assertEquals(20, frame());
    }
  }

  @Nested
  class Lifecycle {
    @BeforeEach
    void before() {
      waitFrames(2);
    }

    @Test
    void sharesTheScheduler() {
      nextFrame();
      assertEquals(3, frame());
    }

    @Test
    @Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void sharesItAcrossThreads() {
      nextFrame();
      assertEquals(3, frame());
    }

    @AfterEach
    void after(Scheduler scheduler) {
      nextFrame();
      assertEquals(4, scheduler.frame());
    }
  }
}
