package dev.coro.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.coro.Scheduler;
import dev.coro.demo.arena.model.Body;
import dev.coro.demo.arena.model.Figure;
import dev.coro.demo.arena.model.Hud;
import dev.coro.demo.arena.model.Key;
import dev.coro.demo.arena.model.Layer;
import dev.coro.demo.arena.model.Spark;
import dev.coro.demo.arena.model.Stage;
import dev.coro.demo.arena.script.Controls;
import dev.coro.demo.arena.script.Director;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the arena through its controls in virtual time. Any script that fails fails the test. */
class GameplayIT {
  private final Scheduler scheduler = new Scheduler();
  private final Stage stage = new Stage();
  private final Controls controls = new Controls();

  private void begin(boolean autopilot) {
    scheduler.setErrorHandler((coroutine, failure) -> fail(failure));
    new Director(scheduler, stage, controls, 1).start(autopilot);
  }

  @Test
  void enterSkipsTheIntro() {
    begin(false);
    play(2);
    assertTrue(captions().contains("ARENA"));
    tap(Key.CONFIRM);
    assertEquals(List.of("WAVE 1"), captions());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.5, 20})
  void skippedOrWatchedTheIntroLeavesTheShipInPlaceAndFree(double secondsWatched) {
    begin(false);
    Body ship = stage.bodies.visible().get(0);
    assertFalse(ship.isInArena());
    playUntil(() -> scheduler.time() >= secondsWatched || captions().contains("WAVE 1"));
    tap(Key.CONFIRM);
    assertEquals(List.of("WAVE 1"), captions());
    assertEquals(List.of(Stage.CENTER_X, 490.0, -Math.PI / 2), List.of(ship.x, ship.y, ship.angle));

    controls.press(Key.LEFT);
    play(0.2);
    assertTrue(ship.x < Stage.CENTER_X);
  }

  @Test
  void aDumpNamesTheScopes() {
    begin(true);
    playUntil(() -> stage.bodies.visible().stream().anyMatch(b -> b.figure == Figure.BULLET));
    String dump = scheduler.dump();
    for (String scope : List.of("game", "real time", "action", "bullets", "Ship")) {
      assertTrue(dump.contains(scope), scope);
    }
  }

  @Test
  void theMenuMovesWhileTheWorldStandsAndKeepsItsKeysToItself() {
    begin(false);
    play(2);
    tap(Key.PAUSE);
    play(1);
    List<Double> world = heights(stage.sparks);
    List<Double> menu = heights(stage.menu);
    play(0.3);
    assertEquals(world, heights(stage.sparks));
    assertNotEquals(menu, heights(stage.menu));

    tap(Key.CONFIRM);
    play(0.3);
    assertNotEquals(world, heights(stage.sparks));
    assertEquals(List.of(), heights(stage.menu));
    assertTrue(captions().contains("ARENA"), "the menu's Enter also skipped the intro");
  }

  @Test
  void restartingClearsTheStage() {
    begin(false);
    playUntil(() -> stage.hud.score > 0);
    tap(Key.PAUSE, Key.DOWN, Key.CONFIRM);
    assertEquals(0, stage.hud.score);
    assertEquals(List.of("WAVE 1"), captions());
    assertEquals(List.of(), stage.sparks.visible());
    assertEquals(List.of(Figure.SHIP), stage.bodies.visible().stream().map(b -> b.figure).toList());
  }

  @Test
  void quittingLeavesNoCoroutine() {
    begin(false);
    playUntil(() -> stage.hud.score > 0);
    tap(Key.PAUSE, Key.UP, Key.CONFIRM);
    assertEquals(List.of(), scheduler.coroutines());
  }

  @Test
  void aKeyAddsTenThousandCoroutines() {
    begin(false);
    int before = scheduler.coroutineCount();
    tap(Key.STARDUST);
    assertEquals(before + 10_000, scheduler.coroutineCount());
  }

  @Test
  void slowMotionSlowsTheWorldToAQuarter() {
    begin(false);
    play(3);
    double normal = sparkSpeed();
    tap(Key.SLOW_MOTION);
    play(0.2);
    assertEquals(0.25, sparkSpeed() / normal, 0.02);
  }

  @Test
  void aShipThatStandsStillIsLostAndEnterBringsANewOne() {
    begin(false);
    playUntil(() -> captions().contains("GAME OVER"));
    assertEquals(0, stage.hud.hull);
    tap(Key.CONFIRM);
    assertEquals(Hud.FULL_HULL, stage.hud.hull);
    assertEquals(List.of("WAVE 1"), captions());
  }

  @Test
  void theAutopilotBeatsTheBoss() {
    begin(true);
    playUntil(() -> stage.hud.boss > 0);
    playUntil(() -> captions().contains("ROUND 1 WON"));
    assertEquals(0, stage.hud.boss);
  }

  private void tap(Key... keys) {
    for (Key key : keys) {
      controls.press(key);
      controls.release(key);
      scheduler.tick(1 / 60.0);
    }
  }

  private void play(double seconds) {
    for (int frame = 0; frame < seconds * 60; frame++) {
      scheduler.tick(1 / 60.0);
    }
  }

  private void playUntil(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      assertTrue(scheduler.time() < 600, "did not happen in ten minutes of play");
      scheduler.tick(1 / 60.0);
      stage.sweep();
    }
  }

  private double sparkSpeed() {
    Spark spark = stage.sparks.visible().get(0);
    return Math.hypot(spark.tailX(), spark.tailY());
  }

  private List<String> captions() {
    return stage.labels.visible().stream().map(label -> label.text).toList();
  }

  private static List<Double> heights(Layer<?> layer) {
    return layer.visible().stream().map(prop -> prop.y).toList();
  }
}
