package dev.coro.demo.scenes;

import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.yieldFor;

import dev.coro.Scheduler;
import dev.coro.WaitForSeconds;

/** A plain method waits twice, while another gets on with its work on the same thread. */
public final class Waits {
  public void play(Pace pace) {
    Scheduler scheduler = new Scheduler();
    scheduler.start(this::test01);
    scheduler.start(this::countSheep);
    pace.run(scheduler);
  }

  private void test01() {
    Log.say("start test 01");
    yieldFor(new WaitForSeconds(5));
    Log.say("after 5 seconds");
    waitSeconds(5); // the same wait, through a helper
    Log.say("after 10 seconds");
  }

  private void countSheep() {
    for (int sheep = 1; sheep <= 6; sheep++) {
      waitSeconds(1.5);
      Log.say("    meanwhile, sheep " + sheep + " jumps the fence");
    }
  }
}
