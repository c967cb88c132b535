package dev.coro.benchmarks.compute;

import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Particles;
import dev.coro.benchmarks.work.Queens;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** Runs one whole computation a frame, as an ordinary call. */
public final class ComputeOutside implements Engine {
  /** Not a constant, so that the JIT compiler keeps the test before the wait. */
  private int never = -1;

  private final Tally tally;
  private final List<LongSupplier> jobs;

  public ComputeOutside(Tally tally, int size) {
    this.tally = tally;
    this.jobs = new ArrayList<>(size);
  }

  @Override
  public void start(Workload workload, int id) {
    WaitingParticles particles = new WaitingParticles();
    WaitingQueens queens = new WaitingQueens();
    jobs.add(
        switch (workload) {
          case NUMERIC -> new Particles()::simulate;
          case SEARCH -> new Queens()::solve;
          case NUMERIC_OUTSIDE -> () -> particles.simulate(never);
          case SEARCH_OUTSIDE -> () -> queens.solve(never);
          default -> throw new IllegalArgumentException("Not a computation: " + workload);
        });
  }

  @Override
  public void tick() {
    for (int i = 0; i < jobs.size(); i++) {
      tally.add(jobs.get(i).getAsLong());
    }
  }
}
