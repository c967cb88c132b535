package dev.coro.benchmarks.cold;

import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitUntil;

import dev.coro.Scheduler;

/**
 * An enemy's script: three waiting methods, a method reference and a condition. Each copy of it
 * makes the next copy in place of {@link Following}.
 */
class Script extends Act {
  private int patience = 3;

  @Override
  void start(Scheduler scheduler) {
    scheduler.start(this::patrol);
  }

  @Override
  Act next() {
    return new Following();
  }

  void patrol() {
    for (int round = 0; round < 2; round++) {
      walk(round + 2);
      attack();
    }
  }

  void walk(int distance) {
    for (int i = 0; i < distance; i++) {
      steps++;
      nextFrame();
    }
  }

  void attack() {
    waitUntil(() -> --patience <= 0);
    waitSeconds(0.03);
    steps += 10;
  }
}
