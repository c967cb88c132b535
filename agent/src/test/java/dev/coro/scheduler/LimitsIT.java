package dev.coro.scheduler;

import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.coro.testing.Jdk;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each of the {@link Limits} in a heap of 512 MB. Times are printed, and not asserted. */
class LimitsIT {
  @ParameterizedTest
  @ValueSource(strings = {"chains", "recursion"})
  void depthOverflowsNothing(String load) throws Exception {
    run(load);
  }

  @Tag("full")
  @ParameterizedTest
  @ValueSource(strings = {"million", "idle", "churn", "bullets", "growth", "year"})
  void sizeAndAgeBreakNothing(String load) throws Exception {
    run(load);
  }

  private static void run(String load) throws Exception {
    Path classes =
        Path.of(Limits.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    // Or the agent would be weaving the other tests while this one watches the heap.
    String agent = Jdk.AGENT + "=include=" + Limits.class.getName();
    List<String> figures =
        Jdk.java(classes, agent, "-Xmx512m", "-cp", classes, Limits.class.getName(), load)
            .quietLines();
    assertFalse(figures.isEmpty());
    figures.forEach(System.out::println);
  }
}
