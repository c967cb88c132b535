package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.deltaTime;
import static dev.coro.Coroutines.time;

import dev.coro.demo.arena.model.Figure;
import dev.coro.demo.arena.model.Maths;
import dev.coro.demo.arena.model.Palette;

/** Small, frail and never alone. It weaves toward the ship, ever faster. */
final class Mite extends Enemy {
  Mite(World world) {
    super(world, Figure.MITE, Palette.VIOLET, 10, 2);
  }

  @Override
  void live() {
    double phase = world.randomAngle();
    for (double speed = 110; ; speed = Math.min(240, speed + 25 * deltaTime())) {
      steer(angleToShip() + 0.7 * Maths.sin(phase + 4 * time()), speed, 5);
    }
  }
}
