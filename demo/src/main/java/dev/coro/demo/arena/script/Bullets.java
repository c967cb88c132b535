package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.deltaTime;
import static dev.coro.Coroutines.nextFrame;

import dev.coro.Scope;
import dev.coro.demo.arena.model.Body;
import dev.coro.demo.arena.model.Figure;

/** The enemies' bullets. They have a scope of their own, and so outlive whoever fired them. */
final class Bullets {
  private final World world;
  private final Scope scope;

  Bullets(World world, Scope scope) {
    this.world = world;
    this.scope = scope;
  }

  void fan(Body from, double angle, int count, double speed, int color) {
    for (int i = 0; i < count; i++) {
      fire(from, angle + 0.2 * (i - (count - 1) / 2.0), speed, 0, color);
    }
  }

  /** Fires all round. The bullets turn by {@code curl} radians a second. */
  void ring(Body from, double angle, int count, double curl, int color) {
    for (int i = 0; i < count; i++) {
      fire(from, angle + 2 * Math.PI * i / count, 135, curl, color);
    }
  }

  void clear() {
    scope.stopAll();
  }

  private void fire(Body from, double angle, double speed, double curl, int color) {
    Body bullet = new Body(Figure.BULLET, color, 4, from.x, from.y);
    bullet.angle = angle;
    bullet.move(angle, from.radius);
    scope.start(() -> fly(bullet, speed, curl)).named("bullet");
  }

  private void fly(Body bullet, double speed, double curl) {
    Ship ship = world.ship;
    try (bullet) {
      world.stage.bodies.show(bullet);
      for (double age = 0; bullet.isInArena(); age += deltaTime()) {
        bullet.angle += age < 3 ? curl * deltaTime() : 0;
        bullet.move(bullet.angle, speed * deltaTime());
        if (ship.isExposed() && bullet.touches(ship.body)) {
          ship.hurt();
          return;
        }
        nextFrame();
      }
    }
  }
}
