package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.every;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.waitFrames;
import static dev.coro.Coroutines.waitUntil;

import dev.coro.demo.arena.model.Beam;
import dev.coro.demo.arena.model.Body;
import dev.coro.demo.arena.model.Figure;
import dev.coro.demo.arena.model.Key;
import dev.coro.demo.arena.model.Maths;
import dev.coro.demo.arena.model.Stage;

/** Plays the game through the same keys as a player: it dodges, gathers gems, and shows off. */
final class Autopilot {
  private static final double LOOK_AHEAD = 0.14 * Ship.SPEED;

  private final World world;
  private final Body ship;

  Autopilot(World world) {
    this.world = world;
    this.ship = world.ship.body;
  }

  void fly() {
    fork(this::greetTheBoss);
    while (!world.ship.isDestroyed()) {
      steer();
      if (dangerAt(ship.x, ship.y) > 4) {
        tap(Key.DASH);
        tap(Key.SLOW_MOTION);
      }
      waitFrames(3);
    }
    every(4, () -> tap(Key.CONFIRM));
  }

  private void greetTheBoss() {
    waitUntil(() -> world.stage.hud.boss > 0);
    tap(Key.STARDUST);
  }

  /** Holds the keys that lead to the best of the nine places around the ship. */
  private void steer() {
    double least = Double.POSITIVE_INFINITY;
    for (int right = -1; right <= 1; right++) {
      for (int down = -1; down <= 1; down++) {
        double reach = right != 0 && down != 0 ? LOOK_AHEAD / Math.sqrt(2) : LOOK_AHEAD;
        double x = ship.x + right * reach;
        double y = ship.y + down * reach;
        double cost = dangerAt(x, y) + distanceToGoal(x, y) / 400;
        if (cost < least) {
          least = cost;
          hold(Key.LEFT, right < 0);
          hold(Key.RIGHT, right > 0);
          hold(Key.UP, down < 0);
          hold(Key.DOWN, down > 0);
        }
      }
    }
  }

  private double dangerAt(double x, double y) {
    double danger = 0;
    for (Body body : world.stage.bodies.visible()) {
      if (body.figure != Figure.SHIP && body.figure != Figure.SHOT && body.figure != Figure.GEM) {
        double aheadX = body.x + 14 * Maths.cos(body.angle) - x;
        double aheadY = body.y + 14 * Maths.sin(body.angle) - y;
        double room = 14 + 2.5 * body.radius;
        double nearness = room * room / (aheadX * aheadX + aheadY * aheadY + 1);
        danger += nearness * nearness;
      }
    }
    Body there = new Body(Figure.SHIP, 0, 26, x, y);
    for (Beam beam : world.stage.beams.visible()) {
      danger += beam.touches(there) ? 5 : 0;
    }
    return there.isInArena() ? danger : danger + 2;
  }

  /** The goal is the nearest gem, or else a place below the centre. */
  private double distanceToGoal(double x, double y) {
    double across = x - Stage.CENTER_X;
    double least = 300 + Math.sqrt(across * across + (y - 450) * (y - 450));
    for (Body body : world.stage.bodies.visible()) {
      if (body.figure == Figure.GEM) {
        least = Math.min(least, body.distanceTo(x, y));
      }
    }
    return least;
  }

  private void tap(Key key) {
    hold(key, true);
    hold(key, false);
  }

  private void hold(Key key, boolean down) {
    if (down) {
      world.controls.press(key);
    } else {
      world.controls.release(key);
    }
  }
}
