package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.all;
import static dev.coro.Coroutines.current;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.isSkipping;
import static dev.coro.Coroutines.tween;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.Coroutine;
import dev.coro.Ease;
import dev.coro.Scope;
import dev.coro.demo.arena.model.Body;
import dev.coro.demo.arena.model.Key;
import dev.coro.demo.arena.model.Palette;
import dev.coro.demo.arena.model.Stage;
import java.util.List;

/**
 * The opening cutscene: the ship flies in, then come the title and the keys. Enter skips it, which
 * leaves the ship where the whole scene would have.
 */
final class Intro {
  private static final List<String> LESSONS =
      List.of(
          "FLY WITH THE ARROWS OR WASD",
          "THE GUN AIMS ITSELF, UNLESS YOU HOLD THE MOUSE",
          "DASH THROUGH DANGER WITH SPACE",
          "GREEN GEMS FEED THE GUN");

  private final World world;

  Intro(World world) {
    this.world = world;
  }

  void play() {
    Coroutine<?> scene = current();
    fork(() -> skipOnKey(scene));
    Captions captions = world.captions;
    fork(() -> captions.type("ENTER SKIPS", 9, 535, Palette.GREY));
    world.stardust.scatter(6000, 8);
    flyIn();

    fork(() -> captions.type("ARENA", 92, 170, Palette.CYAN));
    waitSeconds(0.5);
    if (!isSkipping()) { // effects run in other scopes, which a skip does not reach
      world.effects.ripple(Stage.CENTER_X, 170, Palette.CYAN, 700);
      world.effects.shake(6);
    }
    fork(() -> captions.type("EVERYTHING THAT MOVES IS A COROUTINE", 13, 252, Palette.PINK));
    waitSeconds(1);

    for (int i = 0; i < LESSONS.size(); i++) {
      String lesson = LESSONS.get(i);
      double y = 310 + 26 * i;
      fork(() -> captions.type(lesson, 11, y, Palette.WHITE));
      waitSeconds(0.9);
    }
    waitSeconds(2);
  }

  private void skipOnKey(Coroutine<?> scene) {
    world.controls.awaitPress(Key.CONFIRM);
    scene.skip();
  }

  /** The ship's own scripts stand still meanwhile, so the player cannot steer it. */
  private void flyIn() {
    Body ship = world.ship.body;
    double heading = ship.angle;
    Scope.Pause handsOff = world.ship.scope().pause();
    try (handsOff) {
      all(
          () -> tween(-40, (float) ship.x, 1.2, Ease.OUT_CUBIC, x -> ship.x = x),
          () -> tween(120, (float) ship.y, 1.2, Ease.OUT_BACK, y -> ship.y = y),
          () -> during(1.2, Ease.IN_OUT_SINE, t -> ship.angle = heading + 2 * (1 - t)));
    }
  }
}
