package dev.coro.agent.internal.launch;

import dev.coro.Coroutines;
import dev.coro.Ease;
import dev.coro.Scheduler;
import java.util.function.IntConsumer;

/** What the {@link Rehearsal} plays: the usual kinds of call and of wait. */
public class RehearsalScript implements Runnable {
  private int steps;

  public RehearsalScript() {}

  @Override
  public void run() {
    Scheduler scheduler = new Scheduler();
    scheduler.start(this::play);
    scheduler.start(() -> walk(1));
    while (!scheduler.isIdle()) {
      scheduler.tick(1);
    }
  }

  void play() {
    Runnable attack = () -> walk(1);
    attack.run();
    IntConsumer walker = this::walk;
    walker.accept(2);
    Coroutines.waitUntil(() -> ++steps > 4);
    Coroutines.waitSeconds(1);
    Coroutines.tween(0, 1, 1, Ease.LINEAR, value -> steps++);
  }

  void walk(int frames) {
    for (int i = 0; i < frames; i++) {
      Coroutines.nextFrame();
    }
  }
}
