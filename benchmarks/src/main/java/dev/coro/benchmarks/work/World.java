package dev.coro.benchmarks.work;

import java.util.function.Function;
import java.util.stream.IntStream;

/** Drives an engine through a workload, frame by frame, and keeps a checksum of what it did. */
public final class World {
  private final Tally tally = new Tally();
  private final Workload workload;
  private final int size;
  private final Engine engine;
  private int frames;
  private long checksum;

  /** Starts {@code size} coroutines, unless the workload starts its own in every frame. */
  public World(Workload workload, int size, Function<Tally, Engine> engines) {
    this.workload = workload;
    this.size = size;
    this.engine = engines.apply(tally);
    if (workload != Workload.SPAWN) {
      startAll();
    }
  }

  /** Runs one frame, and returns the number of operations in it. */
  public long frame() {
    long before = tally.operations;
    if (workload == Workload.SPAWN) {
      startAll();
    }
    tally.frame = ++frames;
    engine.tick();
    if (!tally.dials.isEmpty()) {
      tally.add(reading(frames % size));
    }
    // Adding the running sum makes a result that comes a frame early or late count differently.
    checksum += tally.sum;
    return workload.isPerObject() ? size : tally.operations - before;
  }

  /** Throws unless all the frames so far did just what the {@link Model} says. */
  public void verify() {
    long dials = IntStream.range(0, tally.dials.size()).mapToLong(this::reading).sum();
    Model.Outcome actual = new Model.Outcome(tally.operations, checksum + dials);
    Model.Outcome expected = Model.outcome(workload, size, frames);
    if (!actual.equals(expected)) {
      throw new IllegalStateException(
          "%s did the wrong work in %d frames of %s: expected %s, found %s"
              .formatted(engine.getClass().getSimpleName(), frames, workload, expected, actual));
    }
  }

  /** In the frame in which one tween ends, the next may have begun, so 1 counts as 0. */
  private long reading(int id) {
    return Float.floatToIntBits(tally.dials.get(id).value % 1);
  }

  private void startAll() {
    for (int id = 0; id < size; id++) {
      engine.start(workload, id);
    }
  }
}
