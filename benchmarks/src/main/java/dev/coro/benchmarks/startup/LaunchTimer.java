package dev.coro.benchmarks.startup;

import static java.util.stream.Collectors.joining;

import dev.coro.benchmarks.measure.Checkout;
import dev.coro.benchmarks.measure.Jvm;
import dev.coro.benchmarks.measure.Settings;
import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.plan.Results;
import dev.coro.benchmarks.plan.Row;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Times a program from launch to exit, in rounds of one launch for each contender. A sample for an
 * agent is its time less that of the same round's launch with no agent.
 *
 * <p>Without coro's agent the program runs woven ahead of time, so all contenders run the same
 * coroutines, and must print the same text.
 */
public final class LaunchTimer {
  private final Checkout checkout;
  private final Settings settings;

  public LaunchTimer(Checkout checkout, Settings settings) {
    this.checkout = checkout;
    this.settings = settings;
  }

  public void measure(Row row, Row.Launch job, Results results) throws IOException {
    Program program = new Programs(checkout).prepare(job);
    String expected = Jvm.run(arguments(program, Contender.NO_AGENT)).output();
    List<Contender> order = new ArrayList<>(row.contenders());
    int rounds = job == Row.Launch.DEMO ? settings.demoLaunches() : settings.launches();
    for (int round = 0; round <= rounds; round++) {
      Map<Contender, Double> millis = new EnumMap<>(Contender.class);
      for (Contender contender : order) {
        Jvm.Run run = Jvm.run(arguments(program, contender));
        if (expected.isEmpty() || !run.output().equals(expected)) {
          throw new IllegalStateException(
              "With no agent the program printed:%n%s%nWith %s:%n%s"
                  .formatted(expected, contender.title(), run.output()));
        }
        millis.put(contender, run.millis());
      }
      if (round > 0) { // The first round fills the file cache.
        double baseline = Objects.requireNonNull(millis.get(Contender.NO_AGENT));
        millis.forEach(
            (contender, time) ->
                results.add(
                    new Results.Cell(row.id(), contender),
                    row.section().isAddition(contender) ? time - baseline : time));
      }
      Collections.rotate(order, 1);
    }
  }

  private List<String> arguments(Program program, Contender contender) {
    List<String> arguments = new ArrayList<>(settings.jvmFlags());
    if (contender == Contender.CORO) {
      arguments.add("-javaagent:" + checkout.agent());
    } else if (contender == Contender.JACOCO) {
      // Writing the coverage file is no part of start-up.
      arguments.add("-javaagent:" + checkout.jacoco() + "=output=none");
    }
    List<Object> classPath = new ArrayList<>();
    classPath.add(contender == Contender.CORO ? program.jar() : program.wovenJar());
    classPath.add(checkout.agent());
    classPath.addAll(program.libraries());
    arguments.add("-cp");
    arguments.add(classPath.stream().map(Object::toString).collect(joining(File.pathSeparator)));
    arguments.addAll(program.command());
    return arguments;
  }
}
