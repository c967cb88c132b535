package dev.coro.benchmarks.measure;

import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.plan.Results;
import dev.coro.benchmarks.plan.Row;
import dev.coro.benchmarks.plan.Section;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs a JMH benchmark in one fork, and records each iteration as a sample. */
public final class FrameTimer {
  public static final int WARM_UP_ITERATIONS = 3;
  public static final int MEASURED_ITERATIONS = 4;

  private final Checkout checkout;
  private final Settings settings;

  public FrameTimer(Checkout checkout, Settings settings) {
    this.checkout = checkout;
    this.settings = settings;
  }

  public void measure(Row row, Row.Frames job, Contender contender, Results results) {
    int heapMegabytes = job.size() >= 1_000_000 ? 2048 : 512;
    Options options =
        options(FrameBenchmark.class, job, contender, heapMegabytes)
            .param("workload", job.workload().name())
            .param("size", Integer.toString(job.size()))
            .build();
    measure(row, options, contender, results);
  }

  public void measure(Row row, Row.Storing job, Contender contender, Results results) {
    Options options =
        options(SaveBenchmark.class, job, contender, 2048)
            .param("chore", job.chore().name())
            .param("cargo", job.cargo().name())
            .param("size", Integer.toString(job.size()))
            .build();
    measure(row, options, contender, results);
  }

  private void measure(Row row, Options options, Contender contender, Results results) {
    Results.Cell cell = new Results.Cell(row.id(), contender);
    double nanosPerUnit = row.section() == Section.COMPUTATION ? 1000 : 1;
    for (IterationResult iteration : fork(options).getAggregatedResult().getIterationResults()) {
      double nanos = secondary(iteration, "operations");
      double operationsPerFrame = iteration.getPrimaryResult().getScore() / nanos;
      results.add(cell, nanos / nanosPerUnit);
      if (row.section() != Section.COMPUTATION) {
        results.addAllocation(
            cell, secondary(iteration, "gc.alloc.rate.norm") / operationsPerFrame);
      }
    }
  }

  private ChainedOptionsBuilder options(
      Class<?> benchmark, Row.Job job, Contender contender, int heapMegabytes) {
    TimeValue iteration = TimeValue.milliseconds(settings.iterationMillis());
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(benchmark.getName())
            .param("contender", contender.name())
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .warmupIterations(WARM_UP_ITERATIONS)
            .warmupTime(iteration)
            .measurementIterations(MEASURED_ITERATIONS)
            .measurementTime(iteration)
            // Otherwise JMH runs untimed frames around each iteration, and the counter sees them.
            .syncIterations(false)
            .shouldFailOnError(true)
            .addProfiler(GCProfiler.class)
            .jvmArgs(
                Jvm.flags(job, contender, heapMegabytes, checkout, settings)
                    .toArray(String[]::new));
    for (String profiler : settings.profilers()) {
      String[] parts = profiler.split(":", 2);
      options.addProfiler(parts[0], parts.length > 1 ? parts[1] : "");
    }
    return options;
  }

  private RunResult fork(Options options) {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    PrintStream out =
        settings.verbose() ? System.err : new PrintStream(log, true, StandardCharsets.UTF_8);
    try {
      return new Runner(options, OutputFormatFactory.createFormatInstance(out, VerboseMode.NORMAL))
          .runSingle();
    } catch (RunnerException e) {
      throw new IllegalStateException(
          e.getMessage() + "\n" + log.toString(StandardCharsets.UTF_8), e);
    }
  }

  private static double secondary(IterationResult iteration, String name) {
    return Objects.requireNonNull(iteration.getSecondaryResults().get(name), name).getScore();
  }
}
