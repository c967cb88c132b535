package dev.coro.benchmarks.cold.stub;

/** As coro's. */
public interface Routine {
  void run() throws Exception;
}
