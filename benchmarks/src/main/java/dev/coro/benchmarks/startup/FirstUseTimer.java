package dev.coro.benchmarks.startup;

import dev.coro.benchmarks.measure.Checkout;
import dev.coro.benchmarks.measure.Jvm;
import dev.coro.benchmarks.measure.Settings;
import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.plan.Results;
import dev.coro.benchmarks.plan.Row;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Launches a program that times its own first steps, in rounds of one launch for each contender.
 * Its first line of output says what it has computed, and must be the same for all.
 */
public final class FirstUseTimer {
  private final Checkout checkout;
  private final Settings settings;

  public FirstUseTimer(Checkout checkout, Settings settings) {
    this.checkout = checkout;
    this.settings = settings;
  }

  public void measure(Row row, Row.FirstUse job, Results results) throws IOException {
    Map<Contender, List<String>> commands = new EnumMap<>(Contender.class);
    for (Contender contender : row.contenders()) {
      commands.put(contender, command(job, contender));
    }
    List<Contender> order = new ArrayList<>(row.contenders());
    Set<String> computed = new HashSet<>();
    for (int round = 0; round < settings.launches(); round++) {
      for (Contender contender : order) {
        List<String> lines =
            Jvm.run(Objects.requireNonNull(commands.get(contender))).output().lines().toList();
        computed.add(lines.get(0));
        results.add(
            new Results.Cell(row.id(), contender),
            Long.parseLong(lines.get(job == Row.FirstUse.LATER_SCRIPT ? 2 : 1)) / 1e6);
      }
      Collections.rotate(order, 1);
    }
    if (computed.size() > 1) {
      throw new IllegalStateException("The launches disagree on their result: " + computed);
    }
  }

  private List<String> command(Row.FirstUse job, Contender contender) throws IOException {
    String main = job == Row.FirstUse.ARENA ? "ArenaFrames" : "FirstRuns";
    Path jar =
        Files.createDirectories(checkout.output("first-use"))
            .resolve(main + "-" + contender.id() + ".jar");
    if (job == Row.FirstUse.ARENA) {
      new ColdPrograms(checkout).arena(jar);
    } else {
      new ColdPrograms(checkout).scripts(jar, contender == Contender.STUBS);
    }
    String runtime = File.pathSeparator + checkout.agent();
    List<String> command = new ArrayList<>(settings.jvmFlags());
    command.addAll(
        switch (contender) {
          case CORO -> List.of("-javaagent:" + checkout.agent(), "-cp", jar + runtime);
          case WOVEN -> List.of("-cp", process("weave", jar) + runtime);
          case LINKED -> List.of("-cp", process("link", jar));
          default -> List.of("-cp", jar.toString());
        });
    command.add(ColdPrograms.PACKAGE.replace('/', '.') + main);
    return command;
  }

  private String process(String tool, Path jar) {
    String out = jar.resolveSibling(tool + "-" + jar.getFileName()).toString();
    Jvm.run(List.of("-jar", checkout.agent().toString(), tool, jar.toString(), out));
    return out;
  }
}
