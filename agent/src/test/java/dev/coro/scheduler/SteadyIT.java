package dev.coro.scheduler;

import static dev.coro.Coroutines.current;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.waitFrames;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitUntil;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.Coroutine;
import dev.coro.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What happens to coroutines once the scheduler has put them on its quicker paths. */
class SteadyIT extends Rig {
  /** Starts a coroutine whose condition does something in frame 5, and never holds. */
  private Coroutine<?> inFifthTest(Scope scope, Runnable action) {
    return scope.start(
        () -> {
          try {
            waitUntil(
                () -> {
                  if (scheduler.frame() == 5) {
                    action.run();
                  }
                  return false;
                });
          } finally {
            log("left");
          }
        });
  }

  private void countFrames(Scope scope) {
    scope.start(
        () -> {
          while (true) {
            nextFrame();
            if (scheduler.frame() > 3) {
              log("counted");
            }
          }
        });
  }

  @Test
  void aConditionRunsAsItsCoroutine() {
    Coroutine<?> waiter =
        inFifthTest(
            scheduler,
            () -> {
              Coroutine<?> own = current();
              scheduler.start(() -> log(own.state()));
            });
    tick(6);
    expect("5 RUNNING");
    assertEquals(Coroutine.State.WAITING, waiter.state());
  }

  @Test
  void aConditionMayStopItsOwnCoroutineOrFail() {
    inFifthTest(scheduler, () -> current().stop());
    inFifthTest(scheduler, () -> raise("broken"));
    tick(6);
    expect("5 left", "5 left", "5 handler broken");
  }

  @Test
  void aStopOrAPauseHoldsForTheNextInLine() {
    Scope stopped = scheduler.newScope();
    Scope paused = scheduler.newScope();
    inFifthTest(scheduler, stopped::close);
    countFrames(stopped);
    inFifthTest(scheduler, () -> paused.setPaused(true));
    countFrames(paused);
    tick(6);
    expect("4 counted", "4 counted");
  }

  @Test
  void aTweenFollowsAChangeOfScaleAndASkip() {
    Scope slow = scheduler.newScope();
    List<Float> values = new ArrayList<>();
    Coroutine<?> tween = slow.start(() -> during(8, value -> values.add(8 * value)));
    scheduler.start(() -> during(8, value -> {}));
    tick(3);
    slow.setTimeScale(0.5);
    tick(2);
    tween.skip();
    assertEquals(List.of(0f, 1f, 2f, 3f, 3.5f, 4f, 8f), values);
  }

  @Test
  void manySleepersWakeInTheirFrameAndInStartOrder() {
    List<Integer> woken = new ArrayList<>();
    List<Coroutine<?>> sleepers = new ArrayList<>();
    for (int i = 0; i < 600; i++) {
      int id = i;
      sleepers.add(
          scheduler.start(
              () -> {
                if (id % 2 == 0) {
                  waitSeconds(framesOf(id) - 0.5);
                } else {
                  waitFrames(framesOf(id));
                }
                woken.add(id);
              }));
    }
    IntStream.range(0, 600).filter(id -> id % 5 != 0).forEach(id -> sleepers.get(id).stop());
    for (int frame = 1; frame <= 7; frame++) {
      woken.clear();
      tick(1);
      assertEquals(
          IntStream.range(0, 600)
              .filter(id -> id % 5 == 0 && framesOf(id) == scheduler.frame())
              .boxed()
              .toList(),
          woken);
    }
  }

  private static int framesOf(int id) {
    return 1 + id % 7;
  }
}
