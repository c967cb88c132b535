package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.timeout;
import static dev.coro.Coroutines.tween;

import dev.coro.Ease;
import dev.coro.demo.arena.model.Figure;
import dev.coro.demo.arena.model.Palette;

/** Patrols from post to post, and fires three fans at the ship from each. */
final class Sentry extends Enemy {
  Sentry(World world) {
    super(world, Figure.SENTRY, Palette.ORANGE, 18, 16);
  }

  @Override
  void live() {
    while (true) {
      during(0.4, t -> body.scale = 1 + 0.3 * t);
      for (int volley = 0; volley < 3; volley++) {
        world.bullets.fan(body, angleToShip(), 3, 190, Palette.ORANGE);
        tween(1.3f, 1, 0.3, Ease.OUT_CUBIC, scale -> body.scale = scale);
      }
      timeout(1.8, () -> roam(120));
    }
  }
}
