package dev.coro.benchmarks.saving;

/** What is done with a game. */
public enum Chore {
  SAVE,
  LOAD,
  /** A snapshot and its restoring, or Kryo's {@code copy}. */
  REWIND
}
