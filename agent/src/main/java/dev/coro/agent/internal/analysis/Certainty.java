package dev.coro.agent.internal.analysis;

/** How a method comes to wait. It decides how far that spreads. */
enum Certainty {
  NEVER,

  /** As {@link #GUESSED}, but that interface in turn waits only by a guess. */
  ADAPTED,

  /** Only if a JDK functional interface that it calls, such as Runnable, is one that waits. */
  GUESSED,

  /** Through calls that need no such guess. */
  SURE;

  boolean exceeds(Certainty other) {
    return compareTo(other) > 0;
  }

  Certainty or(Certainty other) {
    return exceeds(other) ? this : other;
  }
}
