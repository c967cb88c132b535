package dev.coro.demo.scenes;

import static dev.coro.Coroutines.all;
import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.race;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.Scheduler;
import dev.coro.Scope;
import dev.coro.Signal;

/**
 * A cutscene that a viewer pauses, slows down and skips. It plays in a scope of its own, so its
 * clock falls behind the viewer's.
 */
public final class Cutscene {
  private final Scheduler scheduler = new Scheduler();
  private final Scope stage = scheduler.newScope();
  private final Signal<Void> skip = new Signal<>();

  public void play(Pace pace) {
    stage.start(this::playOrSkip);
    scheduler.start(this::viewer);
    pace.run(scheduler);
  }

  private void playOrSkip() {
    int winner = race(() -> await(skip), this::cutscene);
    Log.say(winner == 0 ? "skipped: the game begins" : "watched to the end: the game begins");
  }

  private void cutscene() {
    Log.say("the black bars slide in");
    try {
      all(() -> walk("the knight", 1), () -> walk("the dragon", 1.5));
      Log.say("both are there: the knight draws her sword");
      waitSeconds(0.5);
      Log.say("the dragon begins a long speech");
      waitSeconds(60);
      Log.say("the dragon has finished");
    } finally {
      Log.say("finally: the black bars slide out");
    }
  }

  private void walk(String who, double seconds) {
    waitSeconds(seconds);
    Log.say(who + " reaches the bridge");
  }

  private void viewer() {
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
    skip.emit();
  }
}
