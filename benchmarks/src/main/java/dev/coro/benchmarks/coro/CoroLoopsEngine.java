package dev.coro.benchmarks.coro;

import dev.coro.Scheduler;
import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;

/** Runs {@link CoroLoops} on a scheduler with its default settings. */
public final class CoroLoopsEngine implements Engine {
  private final Scheduler scheduler = new Scheduler();
  private final CoroLoops[] kinds;

  public CoroLoopsEngine(Tally tally, int size) {
    kinds = CoroLoops.all(tally);
  }

  @Override
  public void start(Workload workload, int id) {
    scheduler.start(kinds[workload.kindOf(id)].body(workload, id));
  }

  @Override
  public void tick() {
    scheduler.tick(Cast.EXACT_FRAME);
  }
}
