package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.all;
import static dev.coro.Coroutines.deltaTime;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.runUntil;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.Routine;
import dev.coro.demo.arena.model.Figure;
import dev.coro.demo.arena.model.Maths;
import dev.coro.demo.arena.model.Palette;
import dev.coro.demo.arena.model.Stage;

/** The boss: three phases, each of which lasts until a third of its health is gone. */
final class Boss extends Enemy {
  private final Attacks attacks;

  Boss(World world, int round) {
    super(world, Figure.BOSS, Palette.PINK, 44, 400 + 400 * round);
    body.x = Stage.CENTER_X;
    body.y = 200;
    attacks = new Attacks(world, body);
  }

  @Override
  void live() {
    fork(this::hover);
    phase(2 / 3.0, attacks::rings, attacks::volleys);
    phase(1 / 3.0, attacks::flower);
    phase(0, attacks::lasers, attacks::rings, attacks::summon);
  }

  private void phase(double untilHealth, Routine... patterns) {
    runUntil(() -> health() <= untilHealth, () -> all(patterns));
    world.bullets.clear();
    world.effects.explode(body, 150, 500);
    world.effects.shake(10);
    world.loot.drop(body, 500, 8);
    waitSeconds(1);
  }

  private void hover() {
    try {
      for (double t = 0; ; t += deltaTime()) {
        body.x = Stage.CENTER_X + 190 * Maths.sin(0.25 * t);
        body.y = 250 - 50 * Maths.cos(0.4 * t);
        body.angle += (2 - 1.5 * health()) * deltaTime();
        world.stage.hud.boss = health();
        nextFrame();
      }
    } finally {
      world.stage.hud.boss = 0;
    }
  }

  @Override
  void explode() {
    world.bullets.clear();
    for (int blast = 0; blast < 8; blast++) {
      body.move(world.randomAngle(), 14);
      body.flash = blast / 7.0;
      world.effects.explode(body, 60, 200);
      world.effects.shake(8);
      waitSeconds(0.18);
    }
    body.close();
    world.effects.explode(body, 1200, 700);
    world.loot.drop(body, 2000, 30);
    world.slowMotion.hold(1.2);
  }
}
