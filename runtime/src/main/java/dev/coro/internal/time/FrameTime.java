package dev.coro.internal.time;

import dev.coro.internal.queue.DeadlineHeap;
import java.util.function.IntConsumer;

/** The time of a whole scheduler: its frame, the sources of its clocks, and its frame budget. */
public final class FrameTime {
  public final FixedSteps fixed = new FixedSteps();

  /** Shared by all timelines, as nobody sleeps on two. */
  final DeadlineHeap.Positions positions = new DeadlineHeap.Positions();

  private final TimeSource[] sources = {new TimeSource(), new TimeSource(), new TimeSource()};
  private double maxDelta = Double.POSITIVE_INFINITY;
  private double delta;
  private long budget = 4_000_000;
  private long frameBegan = System.nanoTime();

  TimeSource source(byte timeline) {
    return sources[timeline];
  }

  public long frame() {
    return sources[Clock.FRAMES].now();
  }

  public void setMaxDelta(double seconds) {
    maxDelta = seconds;
  }

  public void setBudget(long nanos) {
    budget = nanos;
  }

  /**
   * Begins a frame.
   *
   * @param root the clock that fixed steps follow
   * @param due takes the slot of each sleeper that is due in it
   */
  public void advance(double deltaTime, Clock root, IntConsumer due) {
    frameBegan = System.nanoTime();
    delta = Math.min(deltaTime, maxDelta);
    long before = root.nanos();
    sources[Clock.SCALED].advance(delta * 1e9);
    sources[Clock.REAL].advance(deltaTime * 1e9);
    sources[Clock.FRAMES].advance(1);
    fixed.owe(root.nanos() - before);
    for (TimeSource source : sources) {
      source.ring(due);
    }
  }

  double deltaTime(double rate) {
    return fixed.areRunning() ? fixed.length() : delta * rate;
  }

  public boolean isOverBudget() {
    return System.nanoTime() - frameBegan >= budget;
  }
}
