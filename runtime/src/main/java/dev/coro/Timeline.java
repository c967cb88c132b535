package dev.coro;

import dev.coro.internal.queue.DeadlineHeap;
import org.jspecify.annotations.Nullable;

/**
 * A clock's reading of one {@link Axis}, and those who sleep on it. The reading is a linear
 * function of the axis, so nothing has to advance it.
 */
final class Timeline {
  static final int UNARMED = -1;

  /** Its slot on the axis. */
  int alarm = UNARMED;

  private final Axis axis;
  private final DeadlineHeap sleepers;
  private long base;
  private long anchor;
  private double rate = 1;

  /** Makes a timeline that reads, for now, as another does. */
  Timeline(Axis axis, DeadlineHeap.Positions positions, @Nullable Timeline like) {
    this.axis = axis;
    this.sleepers = new DeadlineHeap(positions);
    if (like != null) {
      base = like.base;
      anchor = like.anchor;
      rate = like.rate;
    }
  }

  long now() {
    long passed = axis.now() - anchor;
    return Math.min(
        base + (rate == 1 ? passed : Math.min(Math.round(passed * rate), Nanos.LIMIT)),
        Nanos.LIMIT);
  }

  void setRate(double newRate) {
    if (newRate != rate) {
      base = now();
      anchor = axis.now();
      rate = newRate;
      arm();
    }
  }

  void add(int slot, long deadline) {
    boolean earliest = deadline < sleepers.earliest();
    sleepers.add(slot, deadline);
    if (earliest) {
      arm();
    }
  }

  void remove(int slot) {
    sleepers.remove(slot);
    if (sleepers.earliest() == Long.MAX_VALUE) {
      axis.disarm(this);
    }
  }

  long deadline(int slot) {
    return sleepers.deadline(slot);
  }

  void rename(int from, int to) {
    sleepers.rename(from, to);
  }

  void ring(Queues queues) {
    long now = now();
    while (sleepers.earliest() <= now) {
      queues.ring(sleepers.removeEarliest());
    }
    arm();
  }

  /** Errs on the early side, which only costs a look. */
  private void arm() {
    if (rate == 0 || sleepers.earliest() == Long.MAX_VALUE) {
      axis.disarm(this);
    } else {
      double passed = (sleepers.earliest() - base - 1) / rate * (1 - 1e-12);
      axis.arm(this, anchor + (long) Math.min(passed, (double) Nanos.NEVER));
    }
  }
}
