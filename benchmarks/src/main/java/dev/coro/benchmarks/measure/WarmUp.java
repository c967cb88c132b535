package dev.coro.benchmarks.measure;

import dev.coro.benchmarks.work.World;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.function.Supplier;

/** Warm-up beyond JMH's, on worlds that are then thrown away. */
final class WarmUp {
  private static final long QUIET_NANOS = Duration.ofMillis(250).toNanos();
  private static final long PATIENCE_NANOS = Duration.ofSeconds(5).toNanos();

  private WarmUp() {}

  /** Starts many coroutines, so that the entry of each body is compiled as well as its loop. */
  static void starts(Supplier<World> worlds) {
    for (int i = 0; i < 4; i++) {
      World world = worlds.get();
      world.frame();
      world.frame();
    }
  }

  /** Runs frames until the JIT compiler has nothing more to do, as some code takes it longer. */
  static void untilCompiled(World world) {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    long start = System.nanoTime();
    long lastChange = start;
    long compiled = compiler.getTotalCompilationTime();
    for (long now = start;
        now - lastChange < QUIET_NANOS && now - start < PATIENCE_NANOS;
        now = System.nanoTime()) {
      world.frame();
      long total = compiler.getTotalCompilationTime();
      // This loop's own small methods are compiled too, in a millisecond or two.
      if (total > compiled + 3) {
        compiled = total;
        lastChange = System.nanoTime();
      }
    }
  }
}
