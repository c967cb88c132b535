package dev.coro.benchmarks.hand;

import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;

/** Objects in an array, each updated in every frame. */
public final class HandLoopsEngine implements Engine {
  interface Kind {
    Updater body(Workload workload, int id);
  }

  private final Kind[] kinds;
  private final Updater[] objects;

  public HandLoopsEngine(Tally tally, int size) {
    objects = new Updater[size];
    kinds =
        new Kind[] {
          new HandLoopsKind0(tally),
          new HandLoopsKind1(tally),
          new HandLoopsKind2(tally),
          new HandLoopsKind3(tally),
          new HandLoopsKind4(tally),
          new HandLoopsKind5(tally),
          new HandLoopsKind6(tally),
          new HandLoopsKind7(tally)
        };
  }

  @Override
  public void start(Workload workload, int id) {
    objects[id] = kinds[workload.kindOf(id)].body(workload, id);
  }

  @Override
  public void tick() {
    for (Updater object : objects) {
      object.update(Cast.EXACT_FRAME);
    }
  }
}
