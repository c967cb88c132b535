package dev.coro.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.coro.benchmarks.measure.Checkout;
import dev.coro.benchmarks.measure.FrameTimer;
import dev.coro.benchmarks.measure.Settings;
import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.plan.Results;
import dev.coro.benchmarks.plan.Row;
import dev.coro.benchmarks.plan.Rows;
import dev.coro.benchmarks.report.Chart;
import dev.coro.benchmarks.report.Tables;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * What {@code benchmarks/run} starts. It exits with 2 for a bad command line, and with 1 if a
 * contender failed or did the wrong work. A missed target is a result, not a failure.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    CommandLine command;
    try {
      command = CommandLine.parse(args);
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(2);
      return;
    }
    if (command.help()) {
      printHelp();
    } else if (!run(command, new Checkout(Path.of(System.getProperty("coro.root", "."))))) {
      System.exit(1);
    }
  }

  private static boolean run(CommandLine command, Checkout checkout) throws IOException {
    long start = System.nanoTime();
    Results results = new Schedule(checkout, command.settings()).measure(command.rows());
    String report = method(command.settings()) + "\n" + Tables.markdown(command.rows(), results);
    System.out.writeBytes(report.getBytes(StandardCharsets.UTF_8));
    System.out.flush();

    Path folder = Files.createDirectories(checkout.output("results"));
    Files.writeString(folder.resolve("results.md"), report);
    Files.writeString(folder.resolve("chart.svg"), Chart.svg(command.rows(), results, machine()));
    System.err.printf(
        "%nMeasured in %d s. The tables and the chart are in %s%n",
        Duration.ofNanos(System.nanoTime() - start).toSeconds(), folder);
    if (!results.failures().isEmpty()) {
      System.err.println("Failed, for the reasons above: " + results.failures());
    }
    return results.failures().isEmpty();
  }

  private static String machine() {
    return "%s %s, %s %s, %d cores"
        .formatted(
            System.getProperty("java.vm.name"),
            Runtime.version(),
            System.getProperty("os.name"),
            System.getProperty("os.arch"),
            Runtime.getRuntime().availableProcessors());
  }

  private static String method(Settings settings) {
    String collector =
        ManagementFactory.getGarbageCollectorMXBeans().stream()
            .map(GarbageCollectorMXBean::getName)
            .findFirst()
            .orElse("unknown");
    return """
        %s. Default collector: %s. Added flags: %s.
        Forks: %d (with more coroutines, %d at most), each with %d warm-up and %d measured iterations of %d ms.
        Launches: %d (of the demo, %d).
        A cell has the mean ± its 99.9%% confidence interval, the bytes allocated per operation,
        and in brackets its ratio to coro: above 1×, coro is ahead.
        """
        .formatted(
            machine(),
            collector,
            settings.jvmFlags().isEmpty() ? "none" : String.join(" ", settings.jvmFlags()),
            settings.forks(),
            Schedule.GROWTH_FORKS,
            FrameTimer.WARM_UP_ITERATIONS,
            FrameTimer.MEASURED_ITERATIONS,
            settings.iterationMillis(),
            settings.launches(),
            settings.demoLaunches());
  }

  private static void printHelp() {
    System.out.println(CommandLine.USAGE);
    List<Row> standard = Rows.standard();
    for (Row row : Rows.all()) {
      System.out.printf(
          "  %-17s %-40s %s%s%n",
          row.id(),
          row.title(),
          row.contenders().stream().map(Contender::id).collect(joining(",")),
          standard.contains(row) ? "" : " (only if named)");
    }
  }
}
