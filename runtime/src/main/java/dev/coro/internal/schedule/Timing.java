package dev.coro.internal.schedule;

import org.jspecify.annotations.Nullable;

/** How time goes for a task that is being skipped, or runs without drift. Children inherit it. */
final class Timing {
  /** The innermost skip that it is part of. */
  @Nullable Skip skip;

  boolean withoutDrift;

  /** Whether its next wait for seconds counts from {@link #moment}, and not from now. */
  boolean hasMoment;

  /** When its last wait for seconds was due, or the one that it sleeps in will be. */
  long moment;

  /** Whether the suspension that is under way is such a wait. Any other ends the moment. */
  boolean keepsMoment;

  /** While a skip is advancing it: its place in the agenda, if it waits for seconds. */
  Agenda.@Nullable Due due;

  Timing forChild() {
    Timing child = new Timing();
    child.skip = skip;
    child.withoutDrift = withoutDrift;
    child.hasMoment = hasMoment;
    child.moment = moment;
    return child;
  }

  /** Returns how far its time is ahead of its scope's. */
  long skipped() {
    long sum = 0;
    for (Skip each = skip; each != null; each = each.outer) {
      sum += each.skipped;
    }
    return sum;
  }
}
