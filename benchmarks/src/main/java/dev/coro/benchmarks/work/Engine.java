package dev.coro.benchmarks.work;

/**
 * One contender's way to run coroutines. An implementation has a public constructor that takes the
 * {@link Tally} and the number of coroutines.
 *
 * <p>Each contender writes its bodies once, in a file whose name ends in {@code Kind0}. The build
 * copies that file for kinds 1 to 7, so there are eight classes, each with its own arithmetic from
 * {@link Steps}, and the JIT compiler cannot treat them as one.
 */
public interface Engine {
  /** Starts coroutine number {@code id}, and runs it up to its first wait. */
  void start(Workload workload, int id);

  /** Runs one frame. */
  void tick();
}
