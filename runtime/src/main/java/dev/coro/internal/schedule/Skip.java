package dev.coro.internal.schedule;

import org.jspecify.annotations.Nullable;

/** One call of {@code skip}: a task and its children, whose time runs ahead until it ends. */
final class Skip implements Comparable<Skip> {
  final Task root;

  /** The skip of one of the root's ancestors, whose time counts here too. */
  @Nullable Skip outer;

  /** The nanoseconds that it has run ahead. */
  long skipped;

  /** Whether {@link Skips} has it in one of its queues, or is advancing it. */
  boolean queued;

  // How many waits it has skipped in the frame in which it last skipped any.
  long frame;
  int spent;

  Skip(Task root) {
    this.root = root;
  }

  boolean covers(Task task) {
    Timing timing = task.timing();
    Skip each = timing == null ? null : timing.skip;
    while (each != null && each != this) {
      each = each.outer;
    }
    return each != null;
  }

  @Override
  public int compareTo(Skip other) {
    return Long.compare(root.id, other.root.id);
  }
}
