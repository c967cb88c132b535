package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.deltaTime;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitUntil;

import dev.coro.demo.arena.model.Body;
import dev.coro.demo.arena.model.Figure;
import dev.coro.demo.arena.model.Palette;
import org.jspecify.annotations.Nullable;

/** The ship's gun. It fires whenever it has a target, with more barrels as gems feed it. */
final class Gun {
  private final World world;
  private final Body ship;

  Gun(World world, Body ship) {
    this.world = world;
    this.ship = ship;
  }

  void fire() {
    while (true) {
      waitUntil(() -> !Double.isNaN(aim()));
      double aim = aim();
      int barrels = 2 + (int) (3 * world.stage.hud.gun);
      for (int barrel = 0; barrel < barrels; barrel++) {
        double angle = aim + 0.08 * (barrel - (barrels - 1) / 2.0);
        world.action.start(() -> shot(angle)).named("shot");
      }
      waitSeconds(0.15);
    }
  }

  /** The angle to the mouse or else to the nearest enemy, or NaN if there is neither. */
  private double aim() {
    Controls.Aim mouse = world.controls.aim();
    if (mouse != null) {
      return ship.angleTo(mouse.x(), mouse.y());
    }
    Enemy nearest = nearestEnemy(ship);
    return nearest == null ? Double.NaN : ship.angleTo(nearest.body);
  }

  private void shot(double angle) {
    try (Body shot = new Body(Figure.SHOT, Palette.CYAN, 5, ship.x, ship.y)) {
      world.stage.bodies.show(shot).angle = angle;
      shot.move(angle, 16);
      while (shot.isInArena()) {
        nextFrame();
        shot.move(angle, 860 * deltaTime());
        Enemy enemy = nearestEnemy(shot);
        if (enemy != null && shot.touches(enemy.body)) {
          enemy.hit(1);
          world.effects.spark(shot, angle + Math.PI + world.random(-1, 1), 50);
          return;
        }
      }
    }
  }

  private @Nullable Enemy nearestEnemy(Body from) {
    Enemy nearest = null;
    double least = Double.POSITIVE_INFINITY;
    for (Enemy enemy : world.enemies) {
      double gap = from.distanceTo(enemy.body) - enemy.body.radius;
      if (enemy.isSolid() && gap < least) {
        nearest = enemy;
        least = gap;
      }
    }
    return nearest;
  }
}
