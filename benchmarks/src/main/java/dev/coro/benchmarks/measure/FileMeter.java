package dev.coro.benchmarks.measure;

import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.plan.Results;
import dev.coro.benchmarks.plan.Row;
import dev.coro.benchmarks.saving.Cargo;
import dev.coro.benchmarks.saving.Chore;
import dev.coro.benchmarks.saving.Repetition;
import java.util.List;

/** Finds the bytes of a saved game, per unit. Its {@code main} is the fork. */
public final class FileMeter {
  private FileMeter() {}

  public static void measure(
      Row row,
      Row.FileSize job,
      Contender contender,
      Checkout checkout,
      Settings settings,
      Results results) {
    List<String> arguments = Jvm.flags(job, contender, 512, checkout, settings);
    arguments.addAll(
        List.of("-cp", System.getProperty("java.class.path"), FileMeter.class.getName()));
    arguments.addAll(List.of(contender.name(), job.cargo().name(), Integer.toString(job.size())));
    Results.Cell cell = new Results.Cell(row.id(), contender);
    Jvm.run(arguments)
        .output()
        .lines()
        .forEach(line -> results.add(cell, Double.parseDouble(line)));
  }

  public static void main(String[] args) {
    int size = Integer.parseInt(args[2]);
    for (int sample = 0; sample < 2; sample++) {
      Repetition saving =
          Contender.valueOf(args[0]).newRepetition(Chore.SAVE, Cargo.valueOf(args[1]), size);
      saving.verify();
      System.out.println(saving.fileSize() / (double) size);
    }
  }
}
