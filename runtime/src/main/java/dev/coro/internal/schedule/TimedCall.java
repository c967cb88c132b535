package dev.coro.internal.schedule;

import dev.coro.internal.time.Nanos;

/** An {@link EachFrameCall} that ends after a span of its task's time, and so can be skipped. */
public abstract class TimedCall extends EachFrameCall {
  private long start;
  private double seconds;

  /** The nanoseconds after which it counts as over. */
  private long enough;

  protected TimedCall() {}

  public static float fraction(long elapsed, double seconds) {
    return (float) (Nanos.toSeconds(Math.max(0, elapsed)) / seconds);
  }

  /** Returns whether time is all that it waits for just now. */
  protected abstract boolean isCounting();

  /** Takes a start as {@link Timings#now} reads. */
  public final void setSpan(long newStart, double newSeconds) {
    start = newStart;
    seconds = newSeconds;
    enough = Nanos.withinTolerance(Nanos.of(newSeconds));
  }

  public final long start() {
    return start;
  }

  public final double seconds() {
    return seconds;
  }

  protected final long end() {
    return start + Nanos.of(seconds);
  }

  protected final boolean isOver(long now) {
    return now - start >= enough;
  }

  protected final float fraction(long now) {
    return fraction(now - start, seconds);
  }

  @Override
  protected final WaitKind kind() {
    return WaitKind.TWEEN;
  }
}
