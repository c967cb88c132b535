package dev.coro.benchmarks.hand;

import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import java.util.Arrays;

/** State machines in an array, each resumed in every frame. */
public final class HandEngine implements Engine {
  private final HandScript[] scripts;
  private final Machine[] waiting;
  private int count;

  public HandEngine(Tally tally, int size) {
    scripts = HandScript.all(tally);
    waiting = new Machine[size];
  }

  @Override
  public void start(Workload workload, int id) {
    waiting[count++] =
        scripts[Cast.kind(id)].body(workload, Cast.seed(id), scripts[Cast.partner(id)]);
  }

  @Override
  public void tick() {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      Machine machine = waiting[i];
      if (machine.resume() != 0) {
        if (kept != i) {
          waiting[kept] = machine;
        }
        kept++;
      }
    }
    Arrays.fill(waiting, kept, count, null);
    count = kept;
  }
}
