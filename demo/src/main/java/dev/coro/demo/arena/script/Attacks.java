package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.all;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.every;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.demo.arena.model.Beam;
import dev.coro.demo.arena.model.Body;
import dev.coro.demo.arena.model.Palette;

/** The boss's patterns. Each goes on until it is stopped, and any may run together. */
final class Attacks {
  private final World world;
  private final Bullets bullets;
  private final Body boss;

  Attacks(World world, Body boss) {
    this.world = world;
    this.bullets = world.bullets;
    this.boss = boss;
  }

  void rings() {
    every(1.3, () -> bullets.ring(boss, world.randomAngle(), 26, 0, Palette.PINK));
  }

  void volleys() {
    while (true) {
      waitSeconds(1.6);
      for (int width = 1; width <= 4; width++) {
        bullets.fan(boss, boss.angleTo(world.ship.body), width, 250, Palette.YELLOW);
        waitSeconds(0.12);
      }
    }
  }

  /** Two spirals that curl against each other, with a breath between blooms. */
  void flower() {
    while (true) {
      for (int petal = 0; petal < 14; petal++) {
        bullets.ring(boss, petal * 0.09, 6, 0.3, Palette.PINK);
        bullets.ring(boss, petal * -0.09, 6, -0.3, Palette.ORANGE);
        waitSeconds(0.13);
      }
      waitSeconds(0.9);
    }
  }

  void lasers() {
    for (int direction = 1; ; direction = -direction) {
      double from = boss.angleTo(world.ship.body) - 0.6 * direction;
      double sweep = 1.3 * direction;
      all(
          () -> laser(from, sweep),
          () -> laser(from + 2 * Math.PI / 3, sweep),
          () -> laser(from - 2 * Math.PI / 3, sweep));
      waitSeconds(0.8);
    }
  }

  void summon() {
    every(1.5, () -> world.action.add(new Mite(world)));
  }

  /** Warns with a thin line, then burns as it sweeps. */
  private void laser(double from, double sweep) {
    try (Beam beam = world.stage.beams.show(new Beam(boss.x, boss.y, Palette.RED))) {
      during(1, t -> point(beam, from));
      beam.width = 10;
      during(
          3,
          t -> {
            point(beam, from + sweep * t);
            if (beam.touches(world.ship.body)) {
              world.ship.hurt();
            }
          });
    }
  }

  private void point(Beam beam, double angle) {
    beam.x = boss.x;
    beam.y = boss.y;
    beam.angle = angle;
  }
}
