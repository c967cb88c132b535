package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.runUntil;
import static dev.coro.Coroutines.timeout;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.demo.arena.model.Figure;
import dev.coro.demo.arena.model.Palette;

/** Patrols until it sees the ship, chases it, flees when badly hurt, and comes back in a rage. */
final class Hunter extends Enemy {
  Hunter(World world) {
    super(world, Figure.HUNTER, Palette.PINK, 15, 9);
  }

  @Override
  void live() {
    runUntil(() -> distanceToShip() < 280 || health() < 1, this::patrol);
    runUntil(() -> health() < 0.6, () -> chase(Palette.PINK, 200));
    timeout(1.2, this::flee);
    chase(Palette.RED, 290);
  }

  private void patrol() {
    while (true) {
      roam(90);
      waitSeconds(0.4);
    }
  }

  private void chase(int color, double speed) {
    body.color = color;
    world.effects.ripple(body.x, body.y, color, 50);
    while (true) {
      steer(angleToShip(), speed, 2.6);
    }
  }

  private void flee() {
    body.color = Palette.BLUE;
    while (true) {
      steer(angleToShip() + 0.85 * Math.PI, 280, 7);
    }
  }
}
