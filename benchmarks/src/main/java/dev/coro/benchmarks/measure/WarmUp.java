package dev.coro.benchmarks.measure;

import dev.coro.benchmarks.work.World;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.function.Supplier;
import javax.management.JMException;
import javax.management.ObjectName;

/** Warm-up beyond JMH's, on worlds that are then thrown away. */
final class WarmUp {
  private static final long POLL_NANOS = Duration.ofMillis(50).toNanos();
  private static final long PATIENCE_NANOS = Duration.ofSeconds(10).toNanos();

  private WarmUp() {}

  /** Starts many coroutines, so that the entry of each body is compiled as well as its loop. */
  static void starts(Supplier<World> worlds) {
    for (int i = 0; i < 4; i++) {
      World world = worlds.get();
      world.frame();
      world.frame();
    }
  }

  /**
   * Repeats the work until the JIT compiler is idle twice in a row. A fixed time would not do:
   * under an agent, the work waits in the compiler's queue behind the agent's own hot methods.
   */
  static void untilCompiled(Runnable work) {
    long deadline = System.nanoTime() + PATIENCE_NANOS;
    for (int idle = 0; idle < 2 && System.nanoTime() - deadline < 0; ) {
      long start = System.nanoTime();
      while (System.nanoTime() - start < POLL_NANOS) {
        work.run();
      }
      idle = isCompiling() ? 0 : idle + 1;
    }
  }

  /** Whether {@code jcmd Compiler.queue} would list any method, as running or as waiting. */
  private static boolean isCompiling() {
    try {
      ObjectName commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
      Object queue =
          ManagementFactory.getPlatformMBeanServer()
              .invoke(commands, "compilerQueue", new Object[0], new String[0]);
      return queue.toString().contains("::");
    } catch (JMException e) {
      throw new IllegalStateException("The benchmarks need a HotSpot JVM", e);
    }
  }
}
