package dev.coro.scripting;

import static dev.coro.Coroutines.every;
import static dev.coro.Coroutines.time;
import static dev.coro.Coroutines.waitForever;
import static dev.coro.Coroutines.waitSeconds;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Behaviour;
import dev.coro.Routine;
import dev.coro.Scope;
import dev.coro.scheduler.Rig;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PausesAndNamesIT extends Rig {
  private final Scope level = scheduler.newScope();
  private final Scope wolf = level.newScope();

  private static final class Door extends Behaviour {}

  @Test
  @SuppressWarnings("try")
  void stunsThatOverlapEndWithTheLast() {
    Routine stun =
        () -> {
          try (Scope.Pause held = level.pause()) {
            waitSeconds(3);
          }
        };
    wolf.start(() -> every(1, () -> log("bites at " + time())));
    scheduler.start(stun);
    tick(1);
    scheduler.start(stun);
    assertTrue(level.isPaused() && !wolf.isPaused());
    tick(4);
    expect("5 bites at 1.0");
  }

  @Test
  void eachReasonCountsOnceAndOutlivesItsMaker() {
    Scope.Pause first = scheduler.startValue(wolf::pause).result();
    Scope.Pause second = wolf.pause();
    second.close();
    second.close();
    wolf.setPaused(false);
    assertTrue(wolf.isPaused());
    wolf.setPaused(true);
    first.close();
    assertTrue(wolf.isPaused());
    wolf.setPaused(false);
    assertFalse(wolf.isPaused());
  }

  @Test
  void aClosedScopeKeepsItsPlaceAndTakesNoPause() {
    Scope.Pause open = level.pause();
    level.close();
    open.close();
    wolf.pause();
    assertFalse(wolf.isPaused());
    assertSame(level, wolf.parent());
    assertSame(scheduler, wolf.scheduler());
    assertNull(scheduler.parent());
  }

  @Test
  void aClosedScopeIsLetGoOfBeforeItsPauseOrScaleHasTakenEffect() {
    WeakReference<Scope> closed = new WeakReference<>(changeAndClose(level.newScope()));
    System.gc();
    assertNull(closed.get());
  }

  private static Scope changeAndClose(Scope scope) {
    scope.setTimeScale(2);
    scope.pause();
    scope.close();
    return scope;
  }

  @Test
  void theDumpShowsTheNamesOfScopes() {
    assertEquals("Scope 2", level.name());
    wolf.named("den").start(() -> waitForever());
    level.add(new Door()).startCoroutine(() -> waitForever());
    String dump = scheduler.dump();
    assertTrue(dump.contains("in \"den\"") && dump.contains("in \"Door\""), dump);
  }

  @Test
  void aCountTakesInAllBelowAndNoneBeside() {
    Scope idle = level.newScope();
    Scope deep = level.newScope().newScope();
    for (Scope scope : List.of(scheduler, level, wolf, deep, deep, scheduler.newScope())) {
      scope.start(() -> waitForever());
    }
    assertEquals(
        List.of(6, 4, 1, 0, 2),
        Stream.of(scheduler, level, wolf, idle, deep).map(Scope::coroutineCount).toList());
  }
}
