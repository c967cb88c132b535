package dev.coro.scheduler;

import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.canYield;
import static dev.coro.Coroutines.current;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.waitFrames;
import static dev.coro.Coroutines.yieldFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Coroutine;
import dev.coro.CoroutineStopped;
import dev.coro.Generator;
import dev.coro.Mailbox;
import dev.coro.Scope;
import dev.coro.WaitForSeconds;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class EndingIT extends Rig {
  @Test
  void cleanUpCannotWaitButCanStartAndStop() {
    Coroutine<Void> other = scheduler.start(guard("other"));
    scheduler
        .start(
            () -> {
              fork(guard("child"));
              try {
                forever();
              } finally {
                current().stop();
                other.stop();
                log(canYield());
                scheduler.start(after(() -> nextFrame(), "heir"));
                waitFrames(0);
                log("waited");
              }
            })
        .stop();
    tick(1);
    expect("0 child", "0 other", "0 false", "1 heir");
  }

  @Test
  void whatIsStartedAfterStopAllSurvives() {
    scheduler.start(guard("old"));
    Coroutine<Void> caller =
        scheduler.start(
            () -> {
              scheduler.stopAll();
              scheduler.start(after(() -> nextFrame(), "next"));
            });
    tick(1);
    expect("0 old", "1 next");
    assertEquals(Coroutine.State.STOPPED, caller.state());
    assertThrows(CancellationException.class, caller::result);
  }

  @Test
  void aFailureInCleanUpIsReported() {
    Coroutine<Void> coroutine =
        scheduler.start(
            () -> {
              try {
                forever();
              } finally {
                raise("clean-up");
              }
            });
    coroutine.stop();
    expect("0 handler clean-up");
    assertEquals(Coroutine.State.FAILED, coroutine.state());
  }

  @Test
  void oneThatKeepsSwallowingItsStopIsDropped() {
    scheduler.setErrorHandler(
        (coroutine, failure) -> log(failure.getMessage().contains("dropped")));
    int[] swallowed = {0};
    scheduler
        .start(
            () -> {
              while (true) {
                try {
                  nextFrame();
                } catch (CoroutineStopped e) {
                  swallowed[0]++;
                }
              }
            })
        .stop();
    expect("0 true");
    assertEquals(1000, swallowed[0]);
    assertTrue(scheduler.isIdle());
  }

  @Test
  void aFailureIsReportedIfItsOnlyAwaiterIsStoppedFirst() {
    Scope paused = scheduler.newScope();
    Coroutine<Void> failing =
        scheduler.start(
            () -> {
              nextFrame();
              raise("lost");
            });
    paused.start(() -> await(failing));
    scheduler.start(after(() -> yieldFor(failing), "watcher"));
    paused.setPaused(true);
    tick(1);
    expect("1 watcher");
    paused.close();
    expect("1 handler lost");
  }

  @Test
  void whatTheHandlerThrowsComesOutAfterTheFrame() {
    scheduler.start(
        () -> {
          nextFrame();
          throw new AssertionError("wrong");
        });
    scheduler.start(
        () -> {
          nextFrame();
          log("same frame");
          nextFrame();
          log("next frame");
        });
    assertEquals("wrong", assertThrows(AssertionError.class, () -> tick(1)).getMessage());
    tick(1);
    expect("1 same frame", "2 next frame");
  }

  @Test
  void mailForAStoppedReceiverGoesToTheNext() {
    Mailbox<String> mail = new Mailbox<>();
    Coroutine<Void> first = scheduler.start(() -> log("first " + mail.receive()));
    scheduler.start(() -> log("second " + mail.receive()));
    scheduler.start(
        () -> {
          mail.send("letter");
          first.stop();
          log("sent");
        });
    expect("0 sent", "0 second letter");
  }

  @Test
  void cancellingItsFutureStopsACoroutineInTheNextFrame() {
    scheduler.start(guard("stopped")).toFuture().cancel(false);
    tick(1);
    expect("1 stopped");
  }

  @Test
  void stoppingClosesNestedGeneratorsFromTheInside() {
    Generator<Object> inner =
        Generator.of(
            out -> {
              try {
                out.emit(new WaitForSeconds(9));
              } finally {
                log("inner");
              }
            });
    Generator<Object> outer =
        Generator.of(
            out -> {
              try {
                out.emit(7);
                out.emit(inner);
              } finally {
                log("outer");
              }
            });
    Coroutine<Void> driver = scheduler.start(outer);
    tick(2);
    driver.stop();
    expect("2 inner", "2 outer");
    assertFalse(outer.moveNext());
  }
}
