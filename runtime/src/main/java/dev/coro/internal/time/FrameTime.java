package dev.coro.internal.time;

import dev.coro.internal.queue.Positions;
import java.util.function.IntConsumer;

/** The time of a whole scheduler: its frame, the sources of its clocks, and its frame budget. */
public final class FrameTime {
  /**
   * All of it but the budget. A rest is the part of a nanosecond that rounding has left over.
   * Numbers that no scheduler has are an {@link IllegalArgumentException}.
   */
  public record Image(
      long frame,
      boolean frameIsOpen,
      long scaled,
      double scaledRest,
      long real,
      double realRest,
      double delta,
      double maxDelta,
      FixedSteps.Image fixed) {
    public Image {
      Nanos.require(Nanos.isTime(frame) && Nanos.isTime(scaled) && Nanos.isTime(real));
      Nanos.require(Math.abs(scaledRest) <= 1 && Math.abs(realRest) <= 1);
      Nanos.require(Nanos.isFactor(delta) && maxDelta > 0);
    }
  }

  /** As a power of two, in nanoseconds. */
  private static final int FOUR_MILLIS = 22;

  public final FixedSteps fixed = new FixedSteps();

  /** Shared by all timelines, as nobody sleeps on two. */
  final Positions positions = new Positions();

  private final TimeSource frames = new TimeSource(0);
  private final TimeSource[] sources = {
    new TimeSource(FOUR_MILLIS), new TimeSource(FOUR_MILLIS), frames
  };
  private double maxDelta = Double.POSITIVE_INFINITY;
  private double delta;
  private boolean frameIsOpen;
  private long budget = 4_000_000;
  private long frameBegan = System.nanoTime();

  TimeSource source(byte timeline) {
    return sources[timeline];
  }

  public long frame() {
    return frames.now();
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
    frameIsOpen = true;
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

  /** Returns whether a frame had begun whose last step is now to be run. */
  public boolean closeFrame() {
    boolean wasOpen = frameIsOpen;
    frameIsOpen = false;
    return wasOpen;
  }

  public Image image() {
    TimeSource scaled = sources[Clock.SCALED];
    TimeSource real = sources[Clock.REAL];
    return new Image(
        frame(),
        frameIsOpen,
        scaled.now(),
        scaled.residue(),
        real.now(),
        real.residue(),
        delta,
        maxDelta,
        fixed.image());
  }

  /** Nobody may be asleep, and all clocks have to be made again. */
  public void restore(Image image) {
    sources[Clock.FRAMES].restore(image.frame, 0);
    sources[Clock.SCALED].restore(image.scaled, image.scaledRest);
    sources[Clock.REAL].restore(image.real, image.realRest);
    frameIsOpen = image.frameIsOpen;
    delta = image.delta;
    maxDelta = image.maxDelta;
    fixed.restore(image.fixed);
  }

  double deltaTime(double rate) {
    return fixed.areRunning() ? fixed.length() : delta * rate;
  }

  public boolean isOverBudget() {
    return System.nanoTime() - frameBegan >= budget;
  }
}
