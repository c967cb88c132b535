package dev.coro.benchmarks.hand;

import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Iterators that keep their state in fields. */
public final class HandIterators implements Engine {
  private final Tally tally;
  private final HandScript[] scripts;
  private final List<Iterator<Long>> generators;

  public HandIterators(Tally tally, int size) {
    this.tally = tally;
    this.scripts = HandScript.all(tally);
    this.generators = new ArrayList<>(size);
  }

  @Override
  public void start(Workload workload, int id) {
    generators.add(scripts[id % Cast.KINDS].generator(Cast.seed(id)));
  }

  @Override
  public void tick() {
    for (Iterator<Long> generator : generators) {
      for (int i = 0; i < Cast.ELEMENTS && generator.hasNext(); i++) {
        tally.add(generator.next());
      }
    }
  }
}
