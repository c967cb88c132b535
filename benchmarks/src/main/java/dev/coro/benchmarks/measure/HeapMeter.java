package dev.coro.benchmarks.measure;

import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.plan.Results;
import dev.coro.benchmarks.plan.Row;
import dev.coro.benchmarks.work.Workload;
import dev.coro.benchmarks.work.World;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds what a coroutine in the flat loop keeps alive, its scheduler's share included, from the
 * live heap before and after making many. Its {@code main} is the fork.
 */
public final class HeapMeter {
  private static final String MARK = "bytes kept: ";
  private static final int WARM_UP_ROUNDS = 20;
  private static final int SAMPLES = 5;

  private HeapMeter() {}

  public static void measure(
      Row row,
      Row.Footprint job,
      Contender contender,
      Checkout checkout,
      Settings settings,
      Results results) {
    List<String> arguments = Jvm.flags(job, contender, 512, checkout, settings);
    arguments.add("-XX:MarkSweepDeadRatio=0"); // A full collection then leaves no dead objects.
    arguments.addAll(
        List.of("-cp", System.getProperty("java.class.path"), HeapMeter.class.getName()));
    arguments.addAll(List.of(contender.name(), Integer.toString(job.size())));
    Results.Cell cell = new Results.Cell(row.id(), contender);
    Jvm.run(arguments)
        .output()
        .lines()
        .filter(line -> line.startsWith(MARK))
        .forEach(line -> results.add(cell, Double.parseDouble(line.substring(MARK.length()))));
  }

  public static void main(String[] args) {
    Contender contender = Contender.valueOf(args[0]);
    int size = Integer.parseInt(args[1]);
    // Compiled code first: a JDK continuation keeps larger frames while it is interpreted.
    for (int i = 0; i < WARM_UP_ROUNDS; i++) {
      running(contender, size).verify();
    }
    liveBytes();
    List<World> worlds = new ArrayList<>(SAMPLES);
    double[] samples = new double[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
      long before = liveBytes();
      worlds.add(running(contender, size));
      samples[i] = (liveBytes() - before) / (double) size;
    }
    worlds.forEach(World::verify);
    for (double sample : samples) {
      System.out.println(MARK + sample);
    }
  }

  private static World running(Contender contender, int size) {
    World world = contender.newWorld(Workload.FLAT, size);
    for (int i = 0; i < 10; i++) {
      world.frame();
    }
    return world;
  }

  private static long liveBytes() {
    List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
    System.gc();
    return pools.stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }
}
