package dev.coro.benchmarks.hand;

/** A coroutine turned inside out. Its constructor does what comes before the first wait. */
abstract class Machine {
  /** Runs up to the next wait and returns its length in frames, or 0 at the end. */
  abstract int resume();
}
