package dev.coro.benchmarks.coro;

import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import dev.coro.inspector.FlightEvents;
import jdk.jfr.Recording;

/** The flat loop, profiled for a recording that runs until the JVM ends. */
public final class CoroProfiled implements Engine {
  private static final Recording RECORDING = new Recording();

  static {
    RECORDING.setToDisk(false);
    RECORDING.start();
  }

  private final CoroEngine engine;

  public CoroProfiled(Tally tally, int size) {
    engine = new CoroEngine(tally, size);
    FlightEvents.emit(engine.scheduler);
  }

  @Override
  public void start(Workload workload, int id) {
    engine.start(Workload.FLAT, id);
  }

  @Override
  public void tick() {
    engine.tick();
  }
}
