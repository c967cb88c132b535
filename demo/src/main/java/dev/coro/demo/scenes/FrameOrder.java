package dev.coro.demo.scenes;

import static dev.coro.Coroutines.frame;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.waitEndOfFrame;
import static dev.coro.Coroutines.waitFixedUpdate;
import static dev.coro.Coroutines.waitFrames;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitSecondsRealtime;
import static dev.coro.Coroutines.waitUntil;
import static dev.coro.Coroutines.waitWhile;
import static dev.coro.Coroutines.yieldFor;

import dev.coro.Behaviour;
import dev.coro.Routine;
import dev.coro.Scheduler;

/** Shows where in a frame each kind of wait resumes, among the callbacks of a behaviour. */
public final class FrameOrder {
  public void play(Pace pace) {
    Scheduler scheduler = new Scheduler();
    scheduler.setFixedDeltaTime(1 / 60.0);
    scheduler.add(new Reporter());

    // The step of the frame decides who goes first. Within a step, the order of starting does.
    report(scheduler, "waitEndOfFrame", () -> waitEndOfFrame());
    report(scheduler, "waitFrames(2)", () -> waitFrames(2));
    report(scheduler, "waitSeconds(0.01)", () -> waitSeconds(0.01));
    report(scheduler, "waitSecondsRealtime(0.03)", () -> waitSecondsRealtime(0.03));
    report(scheduler, "nextFrame", () -> nextFrame());
    report(scheduler, "waitUntil(frame is 2)", () -> waitUntil(() -> frame() == 2));
    report(scheduler, "waitWhile(frame is 0)", () -> waitWhile(() -> frame() == 0));
    report(scheduler, "a CustomWait", () -> yieldFor(deltaTime -> deltaTime > 0));
    report(scheduler, "waitFixedUpdate", () -> waitFixedUpdate());
    scheduler.startLater(() -> Log.say("    startLater begins"));
    scheduler.execute(() -> Log.say("execute"));
    pace.run(scheduler);
  }

  private static void report(Scheduler scheduler, String name, Routine wait) {
    scheduler.start(
        () -> {
          wait.run();
          Log.say("    " + name + " resumes");
        });
  }

  private static final class Reporter extends Behaviour {
    @Override
    protected void awake() {
      Log.say("awake");
    }

    @Override
    protected void start() {
      Log.say("start");
    }

    @Override
    protected void fixedUpdate() {
      Log.say("fixedUpdate");
    }

    @Override
    protected void update() {
      Log.say("update");
    }

    @Override
    protected void lateUpdate() {
      Log.say("lateUpdate");
    }
  }
}
