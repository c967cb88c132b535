package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.deltaTime;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.runUntil;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.Ease;
import dev.coro.demo.arena.model.Body;
import dev.coro.demo.arena.model.Figure;
import dev.coro.demo.arena.model.Hud;
import dev.coro.demo.arena.model.Palette;

/** What a kill earns: points, a multiplier that lapses, and gems that feed the gun. */
final class Loot {
  private final World world;
  private final Hud hud;

  Loot(World world) {
    this.world = world;
    this.hud = world.stage.hud;
    hud.score = 0;
    hud.multiplier = 1;
    hud.gun = 0;
  }

  void drop(Body from, int points, int gems) {
    int earned = points * hud.multiplier;
    hud.score += earned;
    hud.best = Math.max(hud.best, hud.score);
    world
        .action
        .start(() -> world.captions.floatUp("+" + earned, from, from.color))
        .named("points");
    for (int i = 0; i < gems; i++) {
      world.action.start(() -> gem(from.x, from.y)).named("gem");
    }
  }

  private void gem(double x, double y) {
    Body ship = world.ship.body;
    try (Body gem = world.stage.bodies.show(new Body(Figure.GEM, Palette.GREEN, 5, x, y))) {
      if (runUntil(() -> gem.distanceTo(ship) < 95, () -> driftAndFade(gem))) {
        return;
      }
      gem.alpha = 1;
      for (double speed = 150; gem.distanceTo(ship) > 8; speed += 1800 * deltaTime()) {
        gem.move(gem.angleTo(ship), Math.min(gem.distanceTo(ship), speed * deltaTime()));
        nextFrame();
      }
      hud.gun = Math.min(1, hud.gun + 1 / 120.0);
      world.action.restart("streak", this::streak).named("streak");
    }
  }

  private void driftAndFade(Body gem) {
    double heading = world.randomAngle();
    double speed = world.random(20, 70);
    during(
        7,
        t -> {
          gem.move(heading, speed * (1 - Ease.OUT_CUBIC.apply(t)) * deltaTime());
          gem.stayInArena();
          gem.angle += 3 * deltaTime();
          gem.alpha = Math.min(1, 4 * (1 - t));
        });
  }

  /** Each gem restarts this, so the multiplier lapses only when the gems stop coming. */
  private void streak() {
    hud.multiplier++;
    waitSeconds(5);
    hud.multiplier = 1;
  }
}
