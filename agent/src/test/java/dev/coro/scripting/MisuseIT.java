package dev.coro.scripting;

import static dev.coro.Coroutines.allValues;
import static dev.coro.Coroutines.awaitCallback;
import static dev.coro.Coroutines.current;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.raceValue;
import static dev.coro.Coroutines.runUntil;
import static dev.coro.Coroutines.scope;
import static dev.coro.Coroutines.tween;
import static dev.coro.Coroutines.waitForever;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.withoutDrift;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.CannotYieldException;
import dev.coro.Coroutine;
import dev.coro.CoroutineStopped;
import dev.coro.Ease;
import dev.coro.Progress;
import dev.coro.Routine;
import dev.coro.Scope;
import dev.coro.Signal;
import dev.coro.scheduler.Rig;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MisuseIT extends Rig {
  static Stream<Routine> withNaN() {
    Progress never = x -> raise("called");
    return Stream.of(
        () -> during(Double.NaN, Ease.LINEAR, never),
        () -> tween(Float.NaN, 1, 1, Ease.LINEAR, never),
        () -> tween(0, Float.NaN, 1, Ease.LINEAR, never),
        () -> tween(0, 1, Double.NaN, Ease.LINEAR, never));
  }

  static Stream<Routine> withNull() {
    return Stream.of(
        () -> during(1, null, t -> raise("called")),
        () -> tween(0, 1, 1, Ease.LINEAR, null),
        () -> withoutDrift(null),
        () -> runUntil(null, () -> raise("called")),
        () -> runUntil(() -> true, null),
        () ->
            allValues(
                () -> {
                  raise("called");
                  return 1;
                },
                null),
        () -> awaitCallback(null),
        () -> scope().named(null));
  }

  static Stream<Routine> waits() {
    return Stream.of(
        () -> tween(0, 1, 0, Ease.LINEAR, x -> raise("called")),
        () -> waitForever(),
        () -> runUntil(() -> true, () -> {}),
        () -> raceValue(() -> 1),
        () -> allValues(List.of()),
        () ->
            awaitCallback(
                callback -> {
                  raise("called");
                  return null;
                }),
        () -> new Signal<>().subscribe().receive());
  }

  private Throwable failureOf(Routine routine) {
    return assertThrows(RuntimeException.class, scheduler.start(routine)::result);
  }

  @ParameterizedTest
  @MethodSource("withNaN")
  void nanIsRefusedByValue(Routine call) {
    assertTrue(
        failureOf(call) instanceof IllegalArgumentException e && e.getMessage().endsWith("NaN"));
  }

  @ParameterizedTest
  @MethodSource("withNull")
  void nullIsRefusedBeforeAnythingRuns(Routine call) {
    assertEquals(NullPointerException.class, failureOf(call).getClass());
  }

  @Test
  void aRaceNeedsAChild() {
    assertEquals(IllegalArgumentException.class, failureOf(() -> raceValue(List.of())).getClass());
  }

  @ParameterizedTest
  @MethodSource("waits")
  void aWaitThrowsOutsideACoroutineAndAfterAStop(Routine wait) {
    assertThrows(CannotYieldException.class, wait::run);
    scheduler.start(
        () -> {
          current().stop();
          try {
            wait.run();
          } catch (CoroutineStopped e) {
            log("stopped");
          }
        });
    expect("0 stopped");
  }

  @Test
  void anotherThreadChangesNothing() {
    Signal<String> signal = new Signal<>();
    Coroutine<Void> scene =
        scheduler.start(
            () -> {
              Signal.Subscription<String> open = signal.subscribe();
              waitSeconds(2);
              log(open.isEmpty() + " " + scope().name());
            });
    Scope menu = scheduler.newScope();
    Scope.Pause pause = menu.pause();
    for (Runnable change :
        List.<Runnable>of(
            scene::skip,
            scheduler::pause,
            pause::close,
            signal::emit,
            signal::subscribe,
            () -> scheduler.named("far"))) {
      Throwable failure =
          assertThrows(CompletionException.class, CompletableFuture.runAsync(change)::join)
              .getCause();
      assertTrue(
          failure instanceof IllegalStateException && failure.getMessage().contains("execute"));
    }
    tick(2);
    expect("2 true Scope 1");
    assertTrue(menu.isPaused());
  }
}
