package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.current;
import static dev.coro.Coroutines.deltaTime;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.runUntil;

import dev.coro.Behaviour;
import dev.coro.Ease;
import dev.coro.demo.arena.model.Body;
import dev.coro.demo.arena.model.Figure;
import dev.coro.demo.arena.model.Stage;

/** What all enemies share: each warps in, lives by its script until it is killed, and explodes. */
abstract class Enemy extends Behaviour {
  final World world;
  final Body body;
  private final int fullHealth;
  private double health;
  private boolean solid;

  /** Takes a random place away from the ship. */
  Enemy(World world, Figure figure, int color, double radius, int health) {
    this.world = world;
    this.body = new Body(figure, color, radius, 0, 0);
    this.fullHealth = health;
    this.health = health;
    do {
      body.x = world.random(50, Stage.WIDTH - 50);
      body.y = world.random(70, Stage.HEIGHT - 50);
    } while (body.distanceTo(world.ship.body) < 300);
  }

  /** The script. It is stopped, with all that it has forked, when the enemy is killed. */
  abstract void live();

  @Override
  protected final void awake() {
    world.enemies.add(this);
  }

  @Override
  protected final void start() {
    current().named(getClass().getSimpleName());
    world.stage.bodies.show(body).angle = body.angleTo(world.ship.body);
    during(0.7, this::warpIn);
    solid = true;
    runUntil(() -> health <= 0, this::live);
    solid = false;
    explode();
    destroy();
  }

  private void warpIn(float t) {
    body.scale = 3 - 2 * Ease.OUT_CUBIC.apply(t);
    body.alpha = t * t;
  }

  void explode() {
    world.effects.explode(body, 40 + 5 * fullHealth, 9 * body.radius);
    world.effects.shake(body.radius / 5);
    world.loot.drop(body, 10 * fullHealth, 1 + fullHealth / 6);
  }

  @Override
  protected final void update() {
    if (solid && body.touches(world.ship.body)) {
      world.ship.hurt();
    }
    if (solid && world.ship.dash.isUnderWay() && distanceToShip() < body.radius + 24) {
      hit(200 * deltaTime());
    }
  }

  @Override
  protected final void onDestroy() {
    world.enemies.remove(this);
    body.close();
  }

  final void hit(double damage) {
    health -= damage;
    scope().restart("flash", () -> during(0.1, t -> body.flash = 0.6 * (1 - t))).named("flash");
  }

  /** From 1, unhurt, down to 0. */
  final double health() {
    return Math.max(0, health / fullHealth);
  }

  /** Whether it can hit and be hit. */
  final boolean isSolid() {
    return solid;
  }

  final double distanceToShip() {
    return body.distanceTo(world.ship.body);
  }

  final double angleToShip() {
    return body.angleTo(world.ship.body);
  }

  /** Flies for one frame, turning toward the heading by {@code agility} radians a second. */
  final void steer(double heading, double speed, double agility) {
    body.turnToward(heading, agility * deltaTime());
    body.move(body.angle, speed * deltaTime());
    body.stayInArena();
    nextFrame();
  }

  /** Flies to a random place, and returns when it is there. */
  final void roam(double speed) {
    double x = world.random(80, Stage.WIDTH - 80);
    double y = world.random(80, Stage.HEIGHT - 80);
    while (body.distanceTo(x, y) > 40) {
      steer(body.angleTo(x, y), speed, 4);
    }
  }
}
