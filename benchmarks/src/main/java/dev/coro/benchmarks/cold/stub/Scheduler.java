package dev.coro.benchmarks.cold.stub;

/** Runs a routine to its end when it is started. */
public final class Scheduler {
  public Coroutine start(Routine routine) throws Exception {
    routine.run();
    return new Coroutine();
  }

  public void tick(double seconds) {}

  public boolean isIdle() {
    return true;
  }
}
