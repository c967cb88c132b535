package dev.coro.junit;

import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.waitFrames;
import static dev.coro.Coroutines.waitUntil;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.coro.Behaviour;
import dev.coro.Scheduler;
import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Tests that must not pass. {@link FailuresIT} runs them one by one. */
@VirtualTime
class Doomed {
  @Test
  void assertion() {
    nextFrame();
    fail("after a wait");
  }

  @Test
  void checked() throws IOException {
    nextFrame();
    throw new IOException("checked");
  }

  @Test
  void otherCoroutine(Scheduler scheduler) {
    scheduler.start(
        () -> {
          waitFrames(2);
          throw new IllegalStateException("elsewhere");
        });
    try {
      waitFrames(3);
    } finally {
      fail("unwound in frame " + scheduler.frame());
    }
  }

  @Test
  void behaviour(Scheduler scheduler) {
    scheduler.add(
        new Behaviour() {
          @Override
          protected void update() {
            throw new IllegalStateException("in update");
          }
        });
    nextFrame();
  }

  @Test
  void leftOver(Scheduler scheduler) {
    scheduler.start(Doomed::failWhenStopped);
  }

  @Test
  void ownHandler(Scheduler scheduler) {
    scheduler.setErrorHandler((coroutine, failure) -> {});
    nextFrame();
    fail("past the handler");
  }

  @Test
  void stopped(Scheduler scheduler) {
    scheduler.stopAll();
    nextFrame();
  }

  @Test
  void endless() {
    waitUntil(() -> false);
  }

  @Test
  @VirtualTime(maxFrames = 7)
  void oneFrameTooMany() {
    waitFrames(8);
  }

  @Test
  void interrupted() {
    Thread.currentThread().interrupt();
    nextFrame();
  }

  @Test
  void assumption() {
    nextFrame();
    abort("not today");
  }

  @Test
  void assumptionAndFailure() {
    fork(Doomed::failWhenStopped);
    abort("not today");
  }

  @Test
  @VirtualTime(framesPerSecond = 0)
  void noRate() {}

  @Test
  @VirtualTime(maxFrames = -1)
  void negativeLimit() {}

  private static void failWhenStopped() {
    try {
      waitUntil(() -> false);
    } finally {
      fail("in clean-up");
    }
  }

  @VirtualTime
  static class SharedScheduler {
    @BeforeAll
    static void tooEarly(Scheduler scheduler) {}

    @Test
    void test() {}
  }
}
