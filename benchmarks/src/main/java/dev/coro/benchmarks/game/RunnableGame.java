package dev.coro.benchmarks.game;

import static dev.coro.Coroutines.nextFrame;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.coro.Scheduler;

/**
 * {@link Game} and one {@link Runnable} that waits. That is the agent's hard case, because every
 * library method that leads to {@code Runnable.run} may then wait too.
 */
public final class RunnableGame {
  private RunnableGame() {}

  public static void main(String[] args) throws JsonProcessingException {
    Runnable greeting =
        () -> {
          nextFrame();
          System.out.println("ready");
        };
    Scheduler scheduler = new Scheduler();
    scheduler.start(greeting::run);
    new Game().play(scheduler);
  }
}
