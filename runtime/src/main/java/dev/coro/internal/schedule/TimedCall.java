package dev.coro.internal.schedule;

import dev.coro.internal.time.Nanos;
import org.jspecify.annotations.Nullable;

/** An {@link EachFrameCall} that ends after a span of its task's time, and so can be skipped. */
public abstract class TimedCall extends EachFrameCall {
  private long start;
  private double seconds;

  /** Saves two divisions a frame. */
  private double perNano;

  /** The nanoseconds after which it counts as over. */
  private long enough;

  /** Its task's, which the hot path does not touch. */
  private @Nullable ScopeNode scope;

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
    perNano = 1 / (newSeconds * 1e9);
    enough = Nanos.withinTolerance(Nanos.of(newSeconds));
  }

  public final long start() {
    return start;
  }

  public final double seconds() {
    return seconds;
  }

  /** As {@link Timings#now}, for {@link #resume}. */
  protected final long now(Runner runner) {
    if (scope != runner.currentScope()) {
      scope = runner.currentScope();
    }
    return runner.timings.now();
  }

  /** The same for {@link #goesOn}. */
  protected final long steadyNow(Runner runner) {
    return scope == null ? now(runner) : runner.timings.nowIn(scope);
  }

  /** Returns whether {@link #steadyNow} is the same for both, if the other has asked for it. */
  protected final boolean hasScopeOf(TimedCall other) {
    return scope == other.scope;
  }

  protected final long end() {
    return start + Nanos.of(seconds);
  }

  protected final boolean isOver(long now) {
    return now - start >= enough;
  }

  protected final float fraction(long now) {
    return now - start > 0 ? (float) ((now - start) * perNano) : 0;
  }

  @Override
  protected final WaitKind kind() {
    return WaitKind.TWEEN;
  }
}
