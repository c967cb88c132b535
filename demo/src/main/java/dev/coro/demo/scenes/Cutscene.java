package dev.coro.demo.scenes;

import static dev.coro.Coroutines.all;
import static dev.coro.Coroutines.isSkipping;
import static dev.coro.Coroutines.tween;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.Coroutine;
import dev.coro.Ease;
import dev.coro.Scheduler;
import dev.coro.Scope;

/**
 * A cutscene that a viewer pauses, slows down and skips. It plays in a scope of its own, so its
 * clock falls behind the viewer's. Skipping runs the rest at once, so the gate ends up open.
 */
public final class Cutscene {
  private final Scheduler scheduler = new Scheduler();
  private final Scope stage = scheduler.newScope().named("stage");
  private float gateAngle;

  public void play(Pace pace) {
    Coroutine<Void> scene = stage.start(this::cutscene);
    scheduler.start(() -> viewer(scene));
    pace.run(scheduler);
  }

  private void cutscene() {
    Log.say("the black bars slide in");
    all(() -> walk("the knight", 1), () -> walk("the dragon", 1.5));
    Log.say("both are there: the knight draws her sword");
    waitSeconds(0.5);
    Log.say("the dragon begins a long speech");
    waitSeconds(60);
    tween(0, 90, 3, Ease.OUT_BOUNCE, angle -> gateAngle = angle);
    Log.say("the gate stands open at " + gateAngle + " degrees");
    Log.say(isSkipping() ? "skipped: the game begins" : "watched to the end: the game begins");
  }

  private void walk(String who, double seconds) {
    waitSeconds(seconds);
    Log.say(who + " reaches the bridge");
  }

  private void viewer(Coroutine<Void> scene) {
    waitSeconds(0.5);
    Log.say("    viewer: pause");
    stage.setPaused(true);
    waitSeconds(1);
    Log.say("    viewer: resume");
    stage.setPaused(false);
    waitSeconds(1);
    Log.say("    viewer: quarter speed");
    stage.setTimeScale(0.25);
    waitSeconds(2.5);
    Log.say("    viewer: skip");
    scene.skip();
  }
}
