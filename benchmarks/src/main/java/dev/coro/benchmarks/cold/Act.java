package dev.coro.benchmarks.cold;

import dev.coro.Scheduler;

/** A link in a chain of script classes, which is walked with no reflection. */
abstract class Act {
  int steps;

  abstract void start(Scheduler scheduler);

  abstract Act next();
}
