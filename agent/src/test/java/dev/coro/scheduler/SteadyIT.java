package dev.coro.scheduler;

import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.current;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.waitFrames;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitUntil;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.Coroutine;
import dev.coro.Scope;
import dev.coro.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  /** Starts five waits in a row, as conditions or tweens. In frame 5 the third does something. */
  private List<Coroutine<?>> fiveInARow(boolean tweens, Runnable action) {
    List<Coroutine<?>> row = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      int place = i;
      Runnable turn =
          () -> {
            if (scheduler.frame() == 5) {
              log(current() == row.get(place) ? place : "another");
              if (place == 2) {
                action.run();
              }
            }
          };
      row.add(
          scheduler.start(
              () -> {
                try {
                  if (tweens) {
                    during(100, value -> turn.run());
                  } else {
                    waitUntil(
                        () -> {
                          turn.run();
                          return false;
                        });
                  }
                } finally {
                  log("left " + place);
                }
              }));
    }
    return row;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFailureInARowOfWaitsEndsOnlyItsOwn(boolean tweens) {
    fiveInARow(tweens, () -> raise("broken"));
    tick(6);
    expect("5 0", "5 1", "5 2", "5 left 2", "5 handler broken", "5 3", "5 4");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStopInARowOfWaitsHoldsAtOnce(boolean tweens) {
    List<Coroutine<?>> row = new ArrayList<>();
    row.addAll(
        fiveInARow(
            tweens,
            () -> {
              row.get(3).stop();
              current().stop();
            }));
    tick(6);
    expect("5 0", "5 1", "5 2", "5 left 3", "5 left 2", "5 4");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void whoeverIsWokenInARowOfWaitsGoesNext(boolean tweens) {
    Signal<String> bell = new Signal<>();
    scheduler.start(() -> log(await(bell)));
    fiveInARow(tweens, () -> bell.emit("rung"));
    tick(6);
    expect("5 0", "5 1", "5 2", "5 rung", "5 3", "5 4");
  }

  @Test
  void tweensInARowKeepTheirOwnClocksAndEnds() {
    Scope slow = scheduler.newScope();
    slow.setTimeScale(0.5);
    float[] values = new float[4];
    scheduler.start(() -> during(8, value -> values[0] = value));
    scheduler.start(() -> during(4, value -> values[1] = value));
    scheduler.start(() -> during(8, value -> values[2] = value));
    slow.start(() -> during(8, value -> values[3] = value));
    tick(6);
    assertArrayEquals(new float[] {0.75f, 1, 0.75f, 0.375f}, values);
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
