package dev.coro.scripting;

import static dev.coro.Coroutines.all;
import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.race;
import static dev.coro.Coroutines.runUntil;
import static dev.coro.Coroutines.timeout;
import static dev.coro.Coroutines.tween;
import static dev.coro.Coroutines.waitForever;
import static dev.coro.Coroutines.waitFrames;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitSecondsRealtime;
import static dev.coro.Coroutines.waitUntil;
import static dev.coro.Coroutines.withoutDrift;
import static dev.coro.Coroutines.yieldFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.CannotYieldException;
import dev.coro.Ease;
import dev.coro.Generator;
import dev.coro.Routine;
import dev.coro.WaitForSeconds;
import dev.coro.scheduler.Rig;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WithoutDriftIT extends Rig {
  @ParameterizedTest
  @ValueSource(ints = {5, 30, 60, 145})
  void aScriptTakesAsLongAtAnyFrameRate(int rate) {
    scheduler.start(
        () ->
            withoutDrift(
                () -> {
                  for (int i = 0; i < 20; i++) {
                    during(0.11, t -> {});
                    all(() -> waitSeconds(0.07), () -> waitSeconds(0.02));
                    timeout(0.02, () -> waitForever());
                  }
                }));
    while (!scheduler.isIdle()) {
      scheduler.tick(1.0 / rate);
    }
    assertEquals(4L * rate, scheduler.frame());
  }

  @Test
  void lateWaitsReturnAtOnceAndALateTweenBeginsOnItsWay() {
    scheduler.start(
        () ->
            withoutDrift(
                () -> {
                  waitSeconds(0.125);
                  yieldFor(new WaitForSeconds(0.125));
                  tween(0, 7, 0.25, Ease.LINEAR, this::log);
                  withoutDrift(() -> during(1, this::log));
                  waitSeconds(0.5);
                  log("over");
                }));
    tick(3);
    expect("1 7.0", "1 0.5", "2 1.0", "2 over");
  }

  static Stream<Step> steps() {
    return Stream.of(
        new Step("nothing", 0.75, () -> {}),
        new Step(
            "waits with nothing to wait for",
            0.75,
            () -> {
              waitUntil(() -> true);
              waitFrames(0);
              during(0, t -> {});
              all();
            }),
        new Step("a frame", 0, () -> nextFrame()),
        new Step("no seconds", 0, () -> waitSeconds(0)),
        new Step("real time", 0, () -> waitSecondsRealtime(0.5)),
        new Step("all", 0.25, () -> all(() -> waitSeconds(1.5), () -> waitSeconds(1))),
        new Step("all with a frame", 0, () -> all(() -> waitSeconds(1), () -> nextFrame())),
        new Step(
            "a race in one frame", 0.25, () -> race(() -> waitSeconds(1.5), () -> waitSeconds(1))),
        new Step("a child in time", 0.5, () -> timeout(9, () -> waitSeconds(1.25))),
        new Step("a time-out", 0.5, () -> timeout(1.25, () -> waitForever())),
        new Step("a late time-out", 0.25, () -> timeout(0.5, () -> waitForever())),
        new Step("runUntil", 0.5, () -> runUntil(() -> false, () -> waitSeconds(1.25))),
        new Step("an awaited child", 0, () -> await(fork(() -> waitSeconds(1.25)))));
  }

  /** Is taken 0.75 s late, and leaves the script so many seconds behind its clock. */
  record Step(String name, double behind, Routine routine) {}

  @ParameterizedTest
  @MethodSource("steps")
  void eachKindOfWaitHandsOnItsMoment(Step step) {
    List<Float> fractions = new ArrayList<>();
    scheduler.start(
        () ->
            withoutDrift(
                () -> {
                  waitSeconds(0.25);
                  step.routine().run();
                  during(1, fractions::add);
                }));
    tick(3);
    assertEquals(step.behind(), fractions.get(0), 1e-6);
  }

  @Test
  void forksInheritItAndStartsDoNot() {
    scheduler.start(
        () ->
            withoutDrift(
                () -> {
                  waitSeconds(0.25);
                  fork(after(() -> waitSeconds(0.5), "forked"));
                  scheduler.start(after(() -> waitSeconds(0.5), "started"));
                  waitForever();
                }));
    tick(2);
    expect("1 forked", "2 started");
  }

  @Test
  void itEndsWithTheCallEvenIfThatThrows() {
    scheduler.start(
        () -> {
          try {
            withoutDrift(
                () -> {
                  waitSeconds(0.25);
                  throw new IOException("as it is");
                });
          } catch (Exception e) {
            log(e.getMessage());
          }
          waitSeconds(0.25);
          log("drifted");
        });
    tick(2);
    expect("1 as it is", "2 drifted");
  }

  @Test
  void whereNoWaitIsPossibleItIsStillAPlainCall() {
    withoutDrift(() -> log("outside"));
    Generator<String> words =
        Generator.of(
            out ->
                withoutDrift(
                    () -> {
                      out.emit("a");
                      out.emit("b");
                    }));
    words.forEach(this::log);
    expect("0 outside", "0 a", "0 b");
    String message =
        assertThrows(CannotYieldException.class, () -> withoutDrift(() -> waitSeconds(1)))
            .getMessage();
    assertTrue(message.contains("outside any coroutine"), message);
  }
}
