package dev.coro.benchmarks.hand;

import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Steps;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import java.util.Arrays;

/** State machines that sleep in a wheel with one slot a frame, linked by their numbers. */
public final class HandWheel implements Engine {
  private static final int SLOTS = 256;
  private static final int NONE = -1;

  private final HandScript[] scripts;
  private final Machine[] machines;
  private final int[] first = new int[SLOTS];
  private final int[] next;
  private int frame;

  public HandWheel(Tally tally, int size) {
    scripts = HandScript.all(tally);
    machines = new Machine[size];
    next = new int[size];
    Arrays.fill(first, NONE);
  }

  static int framesToSleep(long x) {
    return (Steps.millis(x) + Cast.FRAME_MILLIS - 1) / Cast.FRAME_MILLIS;
  }

  @Override
  public void start(Workload workload, int id) {
    machines[id] = scripts[Cast.kind(id)].body(workload, Cast.seed(id), scripts[Cast.partner(id)]);
    sleep(id, framesToSleep(Cast.seed(id)));
  }

  @Override
  public void tick() {
    int slot = ++frame & (SLOTS - 1);
    int id = first[slot];
    first[slot] = NONE;
    while (id != NONE) {
      int following = next[id];
      sleep(id, machines[id].resume());
      id = following;
    }
  }

  private void sleep(int id, int frames) {
    int slot = (frame + frames) & (SLOTS - 1);
    next[id] = first[slot];
    first[slot] = id;
  }
}
