package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.deltaTime;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.demo.arena.model.Beam;
import dev.coro.demo.arena.model.Figure;
import dev.coro.demo.arena.model.Palette;

/** Takes aim, shows its line, and charges along it to the wall. */
final class Lancer extends Enemy {
  Lancer(World world) {
    super(world, Figure.LANCER, Palette.YELLOW, 14, 12);
  }

  @Override
  void live() {
    while (true) {
      takeAim();
      charge();
      world.effects.explode(body, 14, 80);
      waitSeconds(0.6);
    }
  }

  private void takeAim() {
    try (Beam line = world.stage.beams.show(new Beam(body.x, body.y, body.color))) {
      during(
          0.6,
          t -> {
            body.turnToward(angleToShip(), 9 * deltaTime());
            line.angle = body.angle;
            line.alpha = 0.4 * t;
          });
      line.alpha = 1;
      waitSeconds(0.35);
    }
  }

  private void charge() {
    while (body.isInArena()) {
      body.move(body.angle, 720 * deltaTime());
      world.effects.spark(body, body.angle + Math.PI + world.random(-0.5, 0.5), 40);
      nextFrame();
    }
    body.stayInArena();
  }
}
