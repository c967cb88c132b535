package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.current;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.tween;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.yieldFor;

import dev.coro.Ease;
import dev.coro.demo.arena.model.Hud;
import dev.coro.demo.arena.model.Key;
import dev.coro.demo.arena.model.Palette;

/** Slows the action by its scope's time scale. No other script needs to know. */
final class SlowMotion {
  private static final double SLOWEST = 0.25;

  private final World world;

  SlowMotion(World world) {
    this.world = world;
  }

  /** The player's own slow motion, which must recharge. */
  void onKey() {
    Hud hud = world.stage.hud;
    while (true) {
      hud.slowMotion = 1;
      world.controls.awaitPress(Key.SLOW_MOTION);
      world.effects.ripple(world.ship.body.x, world.ship.body.y, Palette.CYAN, 400);
      world.realTime.restart(this, () -> slowFor(3));
      during(3, t -> hud.slowMotion = 1 - t);
      during(9, t -> hud.slowMotion = t);
    }
  }

  /** Waits through a dramatic moment, which takes over from any that is under way. */
  void hold(double seconds) {
    yieldFor(world.realTime.restart(this, () -> slowFor(seconds)));
  }

  private void slowFor(double seconds) {
    current().named("slow motion");
    try {
      during(0.1, this::setDepth);
      waitSeconds(seconds);
      tween(1, 0, 0.4, Ease.LINEAR, this::setDepth);
    } finally {
      setDepth(0);
    }
  }

  private void setDepth(float depth) {
    world.action.setTimeScale(1 - (1 - SLOWEST) * depth);
    world.stage.floorColor = Palette.mix(Palette.FLOOR, Palette.SLOW_FLOOR, depth);
  }
}
