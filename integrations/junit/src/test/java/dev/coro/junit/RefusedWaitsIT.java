package dev.coro.junit;

import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.nextFrame;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertThrowsExactly;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.platform.engine.TestExecutionResult.Status.FAILED;

import dev.coro.CannotYieldException;
import dev.coro.Coroutine;
import dev.coro.Scheduler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A refused wait fails its test, unless the test asks for that very exception. */
@VirtualTime
class RefusedWaitsIT {
  @ParameterizedTest
  @ValueSource(
      strings = {"asserted", "caught", "besideOneThatAsks", "inOwnHandler", "inCleanUp", "later"})
  void aSwallowedOneFailsTheTest(String test) {
    Throwable failure = Verdicts.thrownBy(Swallowing.class, test, FAILED);
    assertTrue(failure.getMessage().contains("its exception was swallowed"), failure::toString);
    assertTrue(failure.getCause().getMessage().contains("holds a monitor"), failure::toString);
  }

  @Test
  void oneThatIsNotCaughtIsReportedOnce() {
    Throwable failure = Verdicts.thrownBy(Swallowing.class, "notCaught", FAILED);
    assertInstanceOf(CannotYieldException.class, failure);
    assertEquals(0, failure.getSuppressed().length);
  }

  @Test
  void askedForByAssertions() {
    assertThrows(CannotYieldException.class, RefusedWaitsIT::locked);
    nextFrame();
    assertThrowsExactly(
        CannotYieldException.class,
        () -> {
          locked();
        });
  }

  @Test
  void askedForAfterwards() {
    checkType(assertThrows(IllegalStateException.class, RefusedWaitsIT::locked));
  }

  @Test
  void askedForOfAnotherCoroutine(Scheduler scheduler) {
    Coroutine<Void> other = scheduler.start(RefusedWaitsIT::lockedLater);
    try {
      await(other);
      fail();
    } catch (CannotYieldException expected) {
      assertTrue(other.isDone());
    }
  }

  @ParameterizedTest
  @ValueSource(classes = CannotYieldException.class)
  void askedForByAnArgument(Class<? extends Throwable> type) {
    assertThrows(type, RefusedWaitsIT::locked);
  }

  private static void checkType(Throwable thrown) {
    assertInstanceOf(CannotYieldException.class, thrown);
  }

  private static synchronized void locked() {
    nextFrame();
  }

  private static void lockedLater() {
    nextFrame();
    locked();
  }

  private static boolean tryLocked() {
    try {
      locked();
      return true;
    } catch (IllegalStateException e) {
      return false;
    }
  }

  @VirtualTime
  static class Swallowing {
    @Test
    void asserted() {
      assertThrows(IllegalStateException.class, RefusedWaitsIT::locked);
    }

    @Test
    void caught() {
      tryLocked();
    }

    @Test
    void later() {
      nextFrame();
      tryLocked();
    }

    @Test
    void besideOneThatAsks() {
      assertThrows(CannotYieldException.class, RefusedWaitsIT::locked);
      assertThrows(RuntimeException.class, RefusedWaitsIT::locked);
    }

    @Test
    void inOwnHandler(Scheduler scheduler) {
      scheduler.setErrorHandler((coroutine, failure) -> {});
      scheduler.start(RefusedWaitsIT::locked);
    }

    @Test
    void inCleanUp(Scheduler scheduler) {
      scheduler.start(
          () -> {
            try {
              nextFrame();
            } finally {
              tryLocked();
            }
          });
    }

    @Test
    void notCaught() {
      locked();
    }
  }
}
