package dev.coro.internal.time;

import dev.coro.internal.queue.Deadlines;
import dev.coro.internal.queue.Positions;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A clock's reading of one {@link TimeSource}, and the slots of those who sleep on it. The reading
 * is a linear function of the source, so nothing has to advance it.
 */
public final class Timeline {
  /**
   * Its reading is the base, plus the rate times what its source has advanced since. Numbers that
   * no timeline has are an {@link IllegalArgumentException}.
   */
  public record Image(long base, long passed, double rate) {
    public Image {
      Nanos.require(Nanos.isTime(base) && Nanos.isTime(passed) && Nanos.isFactor(rate));
    }
  }

  static final int UNARMED = -1;

  /** Its slot in the source. */
  int alarm = UNARMED;

  private final TimeSource source;
  private final Deadlines sleepers;
  private long base;
  private long anchor;
  private double rate = 1;

  /** Makes a timeline that reads, for now, as another does. */
  Timeline(TimeSource source, Positions positions, @Nullable Timeline like) {
    this.source = source;
    this.sleepers = new Deadlines(positions, source.grain);
    if (like != null) {
      base = like.base;
      anchor = like.anchor;
      rate = like.rate;
    }
  }

  public long now() {
    long passed = source.now() - anchor;
    long reading = base + (rate == 1 ? passed : scale(passed));
    return reading < Nanos.LIMIT ? reading : Nanos.LIMIT;
  }

  private long scale(long passed) {
    return Math.round(Math.min(passed * rate, (double) Nanos.LIMIT));
  }

  Image image() {
    return new Image(base, Math.max(0, source.now() - anchor), rate);
  }

  /** Nobody may be asleep on it. */
  void restore(Image image) {
    base = image.base;
    anchor = source.now() - image.passed;
    rate = image.rate;
  }

  void setRate(double newRate) {
    if (newRate != rate) {
      base = now();
      anchor = source.now();
      rate = newRate;
      arm(sleepers.earliest());
    }
  }

  /** Adds a sleeper for a span from now, or throws and does not. */
  public void add(int slot, long span) {
    long now = now();
    long deadline = now + span;
    if (deadline < sleepers.earliest()) {
      arm(deadline);
    }
    sleepers.add(slot, deadline, now);
  }

  public void remove(int slot) {
    sleepers.remove(slot);
    if (sleepers.earliest() == Long.MAX_VALUE) {
      source.disarm(this);
    }
  }

  public boolean contains(int slot) {
    return sleepers.contains(slot);
  }

  public long deadline(int slot) {
    return sleepers.deadline(slot);
  }

  public void rename(int from, int to) {
    sleepers.rename(from, to);
  }

  void ring(IntConsumer due) {
    sleepers.ring(now(), due);
    arm(sleepers.earliest());
  }

  /** Errs on the early side, which only costs a look. */
  private void arm(long deadline) {
    if (rate == 0 || deadline == Long.MAX_VALUE) {
      source.disarm(this);
    } else {
      double passed = (deadline - base - 1) / rate * (1 - 1e-12);
      source.arm(this, anchor + (long) Math.min(passed, (double) Nanos.NEVER));
    }
  }
}
