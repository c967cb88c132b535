package dev.coro.benchmarks.measure;

import java.util.List;

/**
 * How long to measure, and with what besides.
 *
 * @param forks JVMs for each cell; the rows of {@code Section.GROWTH} get two at most
 * @param iterationMillis the length of each of a fork's warm-up and measured iterations
 * @param launches timed launches for each cell of a start-up row
 * @param jvmFlags given to every JVM that is measured
 * @param profilers JMH profilers, in the form that its {@code -prof} takes
 * @param verbose whether to show the output of JMH and of its forks
 */
public record Settings(
    int forks,
    int iterationMillis,
    int launches,
    List<String> jvmFlags,
    List<String> profilers,
    boolean verbose) {
  /** The demo is short, so it can afford the launches that its small differences need. */
  public int demoLaunches() {
    return 3 * launches;
  }
}
