package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.deltaTime;
import static dev.coro.Coroutines.during;

import dev.coro.Behaviour;
import dev.coro.demo.arena.model.Body;
import dev.coro.demo.arena.model.Figure;
import dev.coro.demo.arena.model.Hud;
import dev.coro.demo.arena.model.Key;
import dev.coro.demo.arena.model.Maths;
import dev.coro.demo.arena.model.Palette;
import dev.coro.demo.arena.model.Stage;

/** The player's ship. It steers in {@code update}; each of its other abilities is a coroutine. */
final class Ship extends Behaviour {
  static final double SPEED = 270;

  final Body body = new Body(Figure.SHIP, Palette.CYAN, 6, Stage.CENTER_X, 490);
  final Dash dash;
  private final World world;
  private final Hud hud;
  private double speedX;
  private double speedY;
  private boolean shielded;

  Ship(World world) {
    this.world = world;
    this.hud = world.stage.hud;
    this.dash = new Dash(world, body);
  }

  @Override
  protected void awake() {
    world.stage.bodies.show(body);
    body.angle = -Math.PI / 2;
    hud.hull = Hud.FULL_HULL;
    startCoroutine(new Gun(world, body)::fire).named("gun");
    startCoroutine(dash::onKey).named("dash key");
    startCoroutine(world.slowMotion::onKey).named("slow motion key");
  }

  @Override
  protected void update() {
    int right = world.controls.axis(Key.LEFT, Key.RIGHT);
    int down = world.controls.axis(Key.UP, Key.DOWN);
    double heading = Maths.atan2(down, right);
    double speed = right == 0 && down == 0 ? 0 : SPEED;
    speedX = Smoothing.follow(speedX, Maths.cos(heading) * speed, 16);
    speedY = Smoothing.follow(speedY, Maths.sin(heading) * speed, 16);
    body.x += speedX * deltaTime();
    body.y += speedY * deltaTime();
    body.stayInArena();
    if (speed > 0) {
      body.turnToward(heading, 16 * deltaTime());
      world.effects.spark(body, body.angle + Math.PI + world.random(-0.3, 0.3), 45);
    }
  }

  /** Whether a collision would hurt it now. */
  boolean isExposed() {
    return !dash.isUnderWay() && !shielded && !isDestroyed();
  }

  void hurt() {
    if (!isExposed()) {
      return;
    }
    hud.hull--;
    hud.multiplier = 1;
    world.effects.shake(14);
    world.effects.explode(body, hud.hull == 0 ? 400 : 70, hud.hull == 0 ? 400 : 180);
    if (hud.hull == 0) {
      destroy();
    } else {
      startCoroutine(this::blinkUnderShield);
    }
  }

  private void blinkUnderShield() {
    shielded = true;
    during(1.6, t -> body.alpha = 0.6 + 0.4 * Maths.cos(16 * Math.PI * t));
    shielded = false;
  }

  void repair() {
    if (hud.hull < Hud.FULL_HULL && !isDestroyed()) {
      hud.hull++;
      startCoroutine(() -> world.captions.floatUp("REPAIRED", body, Palette.CYAN));
    }
  }

  @Override
  protected void onDestroy() {
    body.close();
  }
}
