package dev.coro.scheduler;

import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.deltaTime;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.every;
import static dev.coro.Coroutines.frame;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.time;
import static dev.coro.Coroutines.timeout;
import static dev.coro.Coroutines.waitEndOfFrame;
import static dev.coro.Coroutines.waitFixedUpdate;
import static dev.coro.Coroutines.waitFrames;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitSecondsRealtime;
import static dev.coro.Coroutines.waitUntil;
import static dev.coro.Coroutines.yieldFor;
import static dev.coro.Coroutines.yieldIfOverBudget;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Behaviour;
import dev.coro.Coroutine;
import dev.coro.Mailbox;
import dev.coro.Routine;
import dev.coro.Scheduler;
import dev.coro.Scope;
import dev.coro.Signal;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class FrameIT extends Rig {
  @Test
  void stepsRunInTheDocumentedOrder() {
    scheduler.setFixedDeltaTime(0.5);
    CompletableFuture<String> stage = new CompletableFuture<>();
    scheduler.start(after(() -> waitEndOfFrame(), "end"));
    scheduler.startLater(() -> log("later"));
    scheduler.start(after(() -> nextFrame(), "next"));
    scheduler.start(after(() -> waitFixedUpdate(), "step"));
    scheduler.start(() -> log(await(stage)));
    scheduler.add(
        new Behaviour() {
          @Override
          protected void start() {
            log("start");
          }

          @Override
          protected void fixedUpdate() {
            log("fixed " + deltaTime());
          }

          @Override
          protected void update() {
            log("update");
          }

          @Override
          protected void lateUpdate() {
            log("late");
          }
        });
    stage.complete("stage");
    scheduler.execute(() -> log("work"));
    scheduler.update(1);
    expect(
        "1 work",
        "1 stage",
        "1 start",
        "1 fixed 0.5",
        "1 step",
        "1 fixed 0.5",
        "1 update",
        "1 next",
        "1 late",
        "1 later");
    scheduler.endFrame();
    expect("1 end");
  }

  @Test
  void aPassDoesNotServeWaitsThatBeganInIt() {
    scheduler.start(
        () -> {
          waitEndOfFrame();
          log("a");
          waitEndOfFrame();
          log("b");
          nextFrame();
          log("c");
        });
    for (int i = 0; i < 3; i++) {
      scheduler.update(1);
    }
    expect("1 a", "2 b", "3 c");
  }

  @Test
  void everyKindOfWaitKeepsItsOrderWhenSlotsAreRenumbered() {
    Scope paused = scheduler.newScope();
    Scope gaps = scheduler.newScope();
    Signal<String> signal = new Signal<>();
    Mailbox<String> mail = new Mailbox<>();
    CompletableFuture<String> stage = new CompletableFuture<>();
    List<Routine> waits =
        List.of(
            () -> waitSeconds(2),
            () -> waitFrames(2),
            () -> waitSecondsRealtime(2),
            () -> waitUntil(() -> frame() == 2),
            () -> timeout(2, Rig::forever),
            () -> await(signal),
            () -> mail.receiveWithin(9),
            () -> await(stage));
    for (int i = 0; i < waits.size(); i++) {
      for (int gap = 0; gap < 100; gap++) {
        gaps.start(Rig::forever);
      }
      scheduler.start(after(waits.get(i), "#" + i));
    }
    paused.start(after(() -> nextFrame(), "parked"));
    paused.setPaused(true);
    tick(1);
    scheduler.start(after(() -> waitFixedUpdate(), "fixed"));
    scheduler.start(after(() -> waitEndOfFrame(), "end"));
    scheduler.startLater(() -> log("later"));
    gaps.close();
    stage.complete("");
    tick(1);
    expect("2 #7", "2 fixed", "2 #0", "2 #1", "2 #2", "2 #3", "2 #4", "2 later", "2 end");
    signal.emit();
    mail.send("");
    paused.setPaused(false);
    tick(1);
    expect("2 #5", "2 #6", "3 parked");
  }

  @Test
  void roundingAddsNoFrame() {
    for (double delta : new double[] {1 / 60.0, 1 / 60f, 0.02f}) {
      Coroutine<Long> second =
          scheduler.startValue(
              () -> {
                long from = frame();
                waitSeconds(1);
                return frame() - from;
              });
      while (!second.isDone()) {
        scheduler.tick(delta);
      }
      assertEquals(Math.round(1 / delta), second.result());
    }
  }

  @Test
  void duringEndsOnOneAndEveryCatchesUp() {
    scheduler.start(() -> during(2, fraction -> log(fraction)));
    scheduler.start(() -> every(0.75, () -> log("beat")));
    tick(3);
    expect("0 0.0", "1 0.5", "1 beat", "2 1.0", "2 beat", "3 beat", "3 beat");
  }

  @Test
  void whatACustomWaitThrowsComesFromTheWait() {
    scheduler.start(
        () ->
            log(
                assertWaitFails(
                    () ->
                        yieldFor(
                            delta -> {
                              raise("delta " + delta);
                              return true;
                            }))));
    tick(1);
    expect("1 delta 1.0");
  }

  @Test
  void aSpentBudgetCostsAFrame() {
    scheduler.setFrameBudget(Duration.ofDays(1));
    scheduler.start(after(() -> yieldIfOverBudget(), "ample"));
    scheduler.setFrameBudget(Duration.ZERO);
    scheduler.start(after(() -> yieldIfOverBudget(), "spent"));
    tick(1);
    expect("0 ample", "1 spent");
  }

  @Test
  void theCapComesBeforeScalesAndSparesRealTime() {
    scheduler.setMaxDeltaTime(0.25);
    scheduler.setTimeScale(2);
    scheduler.start(after(() -> waitSeconds(1), "scaled"));
    scheduler.start(after(() -> waitSecondsRealtime(1), "real"));
    tick(2);
    expect("1 real", "2 scaled");
    assertEquals(1, scheduler.newScope().time());
  }

  @Test
  void badNumbersAreNamedAndChangeNothing() {
    for (double bad : new double[] {Double.NaN, -1, Double.POSITIVE_INFINITY}) {
      assertTrue(
          assertThrows(IllegalArgumentException.class, () -> scheduler.tick(bad))
              .getMessage()
              .contains("" + bad));
      assertThrows(IllegalArgumentException.class, () -> scheduler.setTimeScale(bad));
    }
    assertEquals(0, scheduler.frame());
    assertEquals(1, scheduler.timeScale());
  }

  @Test
  void aCoroutineMayTickAnotherSchedulerButNotItsOwn() {
    Scheduler inner = new Scheduler();
    inner.start(
        () -> {
          nextFrame();
          log("inner " + time());
        });
    scheduler.start(
        () -> {
          assertThrows(IllegalStateException.class, () -> scheduler.tick(1));
          inner.tick(7);
          nextFrame();
          log("outer " + time());
        });
    tick(1);
    expect("0 inner 7.0", "1 outer 1.0");
    assertThrows(IllegalStateException.class, () -> time());
  }

  private static String assertWaitFails(Routine wait) throws Exception {
    try {
      wait.run();
    } catch (IllegalStateException e) {
      return e.getMessage();
    }
    throw new AssertionError("the wait returned");
  }
}
