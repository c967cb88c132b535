package dev.coro.benchmarks.saving;

/** What a stored game has many of. */
public enum Cargo {
  /** Units in a list. */
  OBJECTS,
  /** Units that can be reached only through each other, so that the graph is deep. */
  CHAIN,
  /** Units in a list, each on a patrol that waits in a helper. */
  COROUTINES,
  /** Waiting calls of one coroutine, each holding a unit. */
  CALLS
}
