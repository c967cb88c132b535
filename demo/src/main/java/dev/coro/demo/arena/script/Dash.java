package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.deltaTime;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.timeout;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.demo.arena.model.Body;
import dev.coro.demo.arena.model.Hud;
import dev.coro.demo.arena.model.Key;

/** A short rush, in which the ship cannot be hurt and cuts through enemies. */
final class Dash {
  private final World world;
  private final Body ship;
  private boolean underWay;

  Dash(World world, Body ship) {
    this.world = world;
    this.ship = ship;
  }

  void onKey() {
    Hud hud = world.stage.hud;
    while (true) {
      hud.dash = 1;
      world.controls.awaitPress(Key.DASH);
      hud.dash = 0;
      world.effects.explode(ship, 16, 70);
      underWay = true;
      timeout(0.16, this::rush);
      waitSeconds(0.1);
      underWay = false;
      during(1, t -> hud.dash = t);
    }
  }

  boolean isUnderWay() {
    return underWay;
  }

  private void rush() {
    while (true) {
      ship.move(ship.angle, 750 * deltaTime());
      ship.stayInArena();
      world.effects.spark(ship, ship.angle + 2.4, 50);
      world.effects.spark(ship, ship.angle - 2.4, 50);
      nextFrame();
    }
  }
}
