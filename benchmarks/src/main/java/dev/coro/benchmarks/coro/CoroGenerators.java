package dev.coro.benchmarks.coro;

import dev.coro.Generator;
import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import java.util.ArrayList;
import java.util.List;

/** Generators, stepped by hand. */
public final class CoroGenerators implements Engine {
  private final Tally tally;
  private final CoroScript[] scripts;
  private final List<Generator<Long>> generators;

  public CoroGenerators(Tally tally, int size) {
    this.tally = tally;
    this.scripts = CoroScript.all(tally);
    this.generators = new ArrayList<>(size);
  }

  @Override
  public void start(Workload workload, int id) {
    generators.add(scripts[id % Cast.KINDS].generator(Cast.seed(id)));
  }

  @Override
  public void tick() {
    for (Generator<Long> generator : generators) {
      for (int i = 0; i < Cast.ELEMENTS && generator.moveNext(); i++) {
        tally.add(generator.current());
      }
    }
  }
}
