package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.current;
import static dev.coro.Coroutines.every;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.race;
import static dev.coro.Coroutines.runUntil;

import dev.coro.Scheduler;
import dev.coro.Scope;
import dev.coro.demo.arena.model.Key;
import dev.coro.demo.arena.model.Palette;
import dev.coro.demo.arena.model.Stage;
import java.util.Random;

/** The game from top to bottom: the intro, then one life after another until the player quits. */
public final class Director {
  private final Scheduler scheduler;
  private final Stage stage;
  private final Controls controls;
  private final Random random;

  /** All but the pause menu runs in here. */
  private final Scope game;

  public Director(Scheduler scheduler, Stage stage, Controls controls, long seed) {
    this.scheduler = scheduler;
    this.stage = stage;
    this.controls = controls;
    this.random = new Random(seed);
    this.game = scheduler.newScope().named("game");
  }

  /** Starts the game. Quitting stops every coroutine of the scheduler. */
  public void start(boolean autopilot) {
    Runnable restart = () -> game.restart("play", () -> playForEver(false, autopilot));
    PauseMenu menu = new PauseMenu(game, stage, controls, restart, scheduler::stopAll);
    scheduler.start(menu::run).named("pause menu");
    scheduler.start(this::countCoroutines);
    game.restart("play", () -> playForEver(true, autopilot));
  }

  private void playForEver(boolean withIntro, boolean autopilot) {
    current().named("director");
    for (boolean intro = withIntro; ; intro = false) {
      try (World world = new World(game, stage, controls, random)) {
        if (autopilot) {
          world.realTime.start(new Autopilot(world)::fly).named("autopilot");
        }
        if (intro) {
          await(fork(new Intro(world)::play).named("intro"));
        }
        runUntil(world.ship::isDestroyed, new Waves(world)::run);
        gameOver(world);
      }
    }
  }

  private void gameOver(World world) {
    world.slowMotion.hold(1.5);
    Captions captions = world.captions;
    race(
        () -> controls.awaitPress(Key.CONFIRM),
        () -> captions.type("GAME OVER", 54, 230, Palette.PINK),
        () -> captions.type("SCORE " + stage.hud.score, 20, 310, Palette.WHITE),
        () -> captions.type("PRESS ENTER TO FLY AGAIN", 13, 370, Palette.CYAN));
  }

  private void countCoroutines() {
    every(0.25, () -> stage.hud.coroutines = scheduler.coroutineCount());
  }
}
