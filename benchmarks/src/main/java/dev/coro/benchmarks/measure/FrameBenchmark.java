package dev.coro.benchmarks.measure;

import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.work.Workload;
import dev.coro.benchmarks.work.World;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** A frame of any workload. A fork that did the wrong work fails. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, and then calls setUp.
public class FrameBenchmark {
  private static final int WARM_UP_SIZE = 10_000;

  /** Lets JMH give the time per operation, as the number in a frame may vary. */
  @State(Scope.Thread)
  @AuxCounters
  public static class Counter {
    public long operations;
  }

  @Param("HAND")
  public Contender contender;

  @Param("FLAT")
  public Workload workload;

  @Param("10000")
  public int size;

  private World world;
  private int iteration;

  /**
   * Gives each warm-up iteration new coroutines, and keeps the last lot for the measurement. A JDK
   * continuation that began before its code was compiled keeps its interpreted frames, and stays
   * several times slower for as long as it lives.
   */
  @Setup(Level.Iteration)
  public void setUp(BenchmarkParams params) {
    int warmUps = params.getWarmup().getCount();
    if (++iteration > warmUps) {
      return;
    }
    Supplier<World> small = () -> contender.newWorld(workload, Math.min(size, WARM_UP_SIZE));
    WarmUp.starts(small);
    world = small.get();
    if (iteration == warmUps) {
      WarmUp.untilCompiled(world::frame);
      world.verify();
      world = contender.newWorld(workload, size);
      age();
    }
  }

  private void age() {
    world.frame();
    // Long-lived coroutines are in the old generation, where a store pays the full write barrier.
    // A contender that allocates nothing would otherwise stay young for the whole run.
    System.gc();
    // A JDK continuation makes itself a new stack after a collection. That is not a steady cost.
    world.frame();
    world.frame();
  }

  @Benchmark
  public void frame(Counter counter) {
    counter.operations += world.frame();
  }

  @TearDown
  public void verify() {
    world.verify();
  }
}
