package dev.coro.demo.arena.script;

import dev.coro.Scope;
import dev.coro.demo.arena.model.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** One life of the player: its scopes, and all that its scripts share. Closing ends them all. */
final class World implements AutoCloseable {
  final Stage stage;
  final Controls controls;
  final List<Enemy> enemies = new ArrayList<>();

  /** For the ship and the captions, which slow motion leaves alone. */
  final Scope realTime;

  /** For all that slow motion slows. */
  final Scope action;

  final Effects effects;
  final Captions captions;
  final SlowMotion slowMotion;
  final Stardust stardust;
  final Bullets bullets;
  final Loot loot;
  final Ship ship;
  private final Random random;

  World(Scope game, Stage stage, Controls controls, Random random) {
    this.stage = stage;
    this.controls = controls;
    this.random = random;
    realTime = game.newScope().named("real time");
    action = realTime.newScope().named("action");
    effects = new Effects(this);
    captions = new Captions(stage);
    slowMotion = new SlowMotion(this);
    stardust = new Stardust(this);
    bullets = new Bullets(this, action.newScope().named("bullets"));
    loot = new Loot(this);
    ship = new Ship(this);
    realTime.add(ship);
    realTime.start(stardust::onKey).named("stardust key");
  }

  double random(double from, double to) {
    return from + random.nextDouble() * (to - from);
  }

  double randomAngle() {
    return random(0, 2 * Math.PI);
  }

  @Override
  public void close() {
    realTime.close();
  }
}
