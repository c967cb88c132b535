package dev.coro.scripting;

import static dev.coro.Coroutines.all;
import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.current;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.every;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.isSkipping;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.race;
import static dev.coro.Coroutines.time;
import static dev.coro.Coroutines.timeout;
import static dev.coro.Coroutines.tween;
import static dev.coro.Coroutines.waitForever;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitSecondsRealtime;
import static dev.coro.Coroutines.waitUntilTime;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Coroutine;
import dev.coro.Ease;
import dev.coro.Mailbox;
import dev.coro.Routine;
import dev.coro.Scope;
import dev.coro.Signal;
import dev.coro.scheduler.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkippingIT extends Rig {
  private int beats;

  private Routine sleeper(double seconds, String text) {
    return after(() -> waitSeconds(seconds), text);
  }

  @Test
  void everyWaitForSecondsRunsOutAndNoClockMoves() {
    scheduler.start(sleeper(3, "bystander"));
    Coroutine<Void> scene =
        scheduler.start(
            () -> {
              tween(0, 8, 4, Ease.LINEAR, this::log);
              waitSecondsRealtime(50);
              log(new Mailbox<String>().receiveWithin(50));
              timeout(50, () -> every(20, () -> log("beat")));
              log(time() + " " + isSkipping());
            });
    tick(1);
    scheduler.setTimeScale(0.5);
    scene.skip();
    expect("0 0.0", "1 2.0", "1 8.0", "1 Optional.empty", "1 beat", "1 beat", "1 1.0 true");
    assertFalse(isSkipping());
    scene.skip();
    tick(4);
    expect("5 bystander");
  }

  @Test
  void deadlinesGoInOrderAndTiesAsInAFrame() {
    scheduler
        .start(
            () -> {
              fork(
                  () ->
                      log(
                          "outer "
                              + timeout(3, () -> log("inner " + timeout(3, () -> waitForever())))));
              fork(sleeper(3.0000001, "first started"));
              fork(() -> during(3, t -> log("during " + t)));
              fork(sleeper(2, "earlier"));
              fork(() -> during(5, t -> log("cut " + t)));
              waitSeconds(4);
            })
        .skip();
    expect(
        "0 during 0.0",
        "0 cut 0.0",
        "0 earlier",
        "0 first started",
        "0 during 1.0",
        "0 inner false",
        "0 outer true");
  }

  @Test
  void childrenKeepTheirPaceWhileItWaitsForAnythingElse() {
    Signal<Void> key = new Signal<>();
    scheduler
        .start(
            () -> {
              fork(sleeper(7, "sleeper"));
              fork(() -> tween(0, 8, 8, Ease.LINEAR, this::log));
              waitSeconds(5);
              await(key);
              waitSeconds(100);
              log("over");
            })
        .skip();
    tick(2);
    expect("0 0.0", "1 6.0", "2 sleeper", "2 7.0");
    key.emit();
    expect("2 8.0", "2 over");
  }

  @Test
  void infinityAPointInTimeAndAStrangerAreNotSkipped() {
    Coroutine<Void> stranger = scheduler.start(() -> waitSeconds(3));
    scheduler.start(after(() -> waitForever(), "never")).skip();
    scheduler.start(after(() -> during(Double.POSITIVE_INFINITY, t -> {}), "never")).skip();
    scheduler.start(after(() -> waitUntilTime(2), "time")).skip();
    scheduler.start(after(() -> await(stranger), "stranger")).skip();
    tick(4);
    expect("2 time", "3 stranger");
  }

  @Test
  void itGoesOnThroughAChildThatAwaitsAnother() {
    scheduler
        .start(
            () -> {
              Coroutine<Void> walk =
                  fork(
                      () -> {
                        waitSeconds(10);
                        nextFrame();
                        waitSeconds(10);
                      });
              log(race(() -> await(walk), () -> waitForever()));
            })
        .skip();
    tick(1);
    expect("1 0");
  }

  @Test
  void childrenThatAwaitEachOtherHoldItUp() {
    Coroutine<Void> scene =
        scheduler.start(
            () -> {
              Coroutine<?> root = current();
              fork(sleeper(2, "at its pace"));
              all(() -> await(root));
            });
    scene.skip();
    tick(2);
    expect("2 at its pace");
  }

  @Test
  void aSkippedChildLeavesItsParentAlone() {
    scheduler.start(
        () -> {
          fork(sleeper(50, "child")).skip();
          log("parent goes on " + isSkipping());
          sleeper(2, "parent").run();
        });
    tick(2);
    expect("0 parent goes on false", "0 child", "2 parent");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSkipThatASkippedScriptAsksForBeginsAtItsNextWait(boolean ofChild) {
    scheduler
        .start(
            () -> {
              waitSeconds(1);
              Routine door = sleeper(50, "door");
              fork(sleeper(3, "later"));
              (ofChild ? fork(door) : scheduler.start(door)).skip();
              sleeper(2, "script").run();
              waitSeconds(2);
            })
        .skip();
    expect("0 door", "0 script", "0 later");
    assertTrue(scheduler.isIdle());
  }

  @Test
  void aPauseHoldsItUpUntilTheNextFrameAfter() {
    Scope level = scheduler.newScope();
    Coroutine<Void> scene =
        level.start(
            () -> {
              sleeper(50, "pauses").run();
              level.setPaused(true);
              sleeper(50, "over").run();
            });
    Scope.Pause menu = level.pause();
    scene.skip();
    tick(1);
    menu.close();
    tick(2);
    level.setPaused(false);
    tick(1);
    expect("2 pauses", "4 over");
  }

  @Test
  void anEndlessScriptGetsItsShareOfEachFrameAndHoldsUpNoOther() {
    scheduler.start(() -> every(1, () -> beats++)).skip();
    assertEquals(100_000, beats);
    scheduler.start(sleeper(50, "other")).skip();
    expect("0 other");
    scheduler.tick(0);
    assertEquals(200_000, beats);
  }

  @Test
  void soDoesOneThatSkipsChildAfterChild() {
    scheduler.start(
        () -> {
          for (; beats < 1_000_000; beats++) {
            Coroutine<Void> child = fork(() -> waitSeconds(1));
            child.skip();
            await(child);
          }
        });
    assertEquals(100_000, beats);
    scheduler.tick(0);
    assertEquals(200_000, beats);
  }
}
