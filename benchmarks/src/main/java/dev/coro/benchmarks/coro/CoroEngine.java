package dev.coro.benchmarks.coro;

import dev.coro.Scheduler;
import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;

/** A {@link Scheduler} with its default settings. */
public final class CoroEngine implements Engine {
  final Scheduler scheduler = new Scheduler();
  private final CoroScript[] scripts;
  private final int size;

  public CoroEngine(Tally tally, int size) {
    this.scripts = CoroScript.all(tally);
    this.size = size;
  }

  @Override
  public void start(Workload workload, int id) {
    Workload role =
        workload == Workload.SLEEPERS && Cast.isAwake(id, size) ? Workload.FLAT : workload;
    scheduler.start(scripts[Cast.kind(id)].body(role, Cast.seed(id), scripts[Cast.partner(id)]));
  }

  @Override
  public void tick() {
    scheduler.tick(Cast.FRAME_MILLIS / 1000.0);
  }
}
