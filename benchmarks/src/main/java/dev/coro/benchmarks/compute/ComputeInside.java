package dev.coro.benchmarks.compute;

import dev.coro.Routine;
import dev.coro.Scheduler;
import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import java.util.ArrayList;
import java.util.List;

/** Runs one whole computation a frame, in a coroutine that waits once in 32,768 steps. */
public final class ComputeInside implements Engine {
  /** Not a constant, as in {@link ComputeOutside}. */
  private int rarely = 32_767;

  private final Scheduler scheduler = new Scheduler();
  private final Tally tally;
  private final List<Routine> jobs;

  public ComputeInside(Tally tally, int size) {
    this.tally = tally;
    this.jobs = new ArrayList<>(size);
  }

  @Override
  public void start(Workload workload, int id) {
    WaitingParticles particles = new WaitingParticles();
    WaitingQueens queens = new WaitingQueens();
    jobs.add(
        switch (workload) {
          case NUMERIC -> () -> tally.add(particles.simulate(rarely));
          case SEARCH -> () -> tally.add(queens.solve(rarely));
          default -> throw new IllegalArgumentException("Not a computation: " + workload);
        });
  }

  @Override
  public void tick() {
    for (int i = 0; i < jobs.size(); i++) {
      if (scheduler.start(jobs.get(i)).isDone()) {
        throw new IllegalStateException("The computation ended without waiting");
      }
    }
    while (!scheduler.isIdle()) {
      scheduler.tick(Cast.FRAME_MILLIS / 1000.0);
    }
  }
}
