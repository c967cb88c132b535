package dev.coro.inspector;

import dev.coro.Scheduler;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;

/** A scheduler that ticks on a thread of its own, with an inspector. */
final class Game implements AutoCloseable {
  static final double DELTA = 1 / 64.0;

  final Scheduler scheduler = new Scheduler();
  final Inspector inspector = Inspector.open(scheduler);
  private volatile boolean over;

  Game() {
    this(scheduler -> scheduler.tick(DELTA));
  }

  Game(Consumer<Scheduler> frame) {
    Thread thread =
        new Thread(
            () -> {
              while (!over) {
                frame.accept(scheduler);
                LockSupport.parkNanos(1_000_000); // leaves the processor to the others
              }
            },
            "game loop");
    thread.setDaemon(true);
    thread.start();
  }

  /** Runs work at the next tick, also during a pause, and returns its result. */
  <T> T get(Function<Scheduler, T> work) {
    return CompletableFuture.supplyAsync(() -> work.apply(scheduler), scheduler).join();
  }

  void run(Consumer<Scheduler> work) {
    CompletableFuture.runAsync(() -> work.accept(scheduler), scheduler).join();
  }

  /** Returns the scheduler's time after a few more frames. */
  double timeSoon() {
    for (int i = 0; i < 5; i++) {
      run(scheduler -> {});
    }
    return get(Scheduler::time);
  }

  @Override
  public void close() {
    inspector.close();
    over = true;
  }
}
