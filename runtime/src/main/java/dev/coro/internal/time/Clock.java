package dev.coro.internal.time;

import dev.coro.internal.queue.Chain;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * The time of a scope and of those below it that have no clock of their own. Clocks form a tree,
 * down which scales multiply and pauses reach. They are set only as a frame begins, so within one
 * they read as they did at its start.
 */
public final class Clock {
  /** How a clock reads and runs in one frame. */
  public record Image(Timeline.Image scaled, Timeline.Image real, Timeline.Image frames) {}

  // The timelines.
  public static final byte SCALED = 0;
  public static final byte REAL = 1;
  public static final byte FRAMES = 2;

  private final FrameTime time;
  private final Timeline[] timelines = new Timeline[3];
  private final Chain<Clock> children = new Chain<>();
  private final Chain.Link<Clock> amongSiblings = new Chain.Link<>(this);
  private @Nullable Clock parent;
  private boolean paused;
  private double scale = 1;

  /** Whether it has been set since it last followed its parent. */
  private boolean stale;

  /** Whether this clock or one above it is paused. */
  private boolean stands;

  /** The product of the scales down to here, or 0 if it stands. */
  private double rate = 1;

  /** Makes a clock that reads and runs as its parent does. */
  public Clock(FrameTime time, @Nullable Clock parent) {
    this.time = time;
    for (byte i = 0; i < timelines.length; i++) {
      Timeline like = parent == null ? null : parent.timelines[i];
      timelines[i] = new Timeline(time.source(i), time.positions, like);
    }
    if (parent != null) {
      moveUnder(parent);
      rate = parent.rate;
      stands = parent.stands;
    }
  }

  /** Makes a clock that reads and runs as one did, until it is next set. */
  public Clock(FrameTime time, @Nullable Clock parent, Image image) {
    this(time, parent);
    timelines[SCALED].restore(image.scaled);
    timelines[REAL].restore(image.real);
    timelines[FRAMES].restore(image.frames);
    rate = image.scaled.rate();
    stands = image.frames.rate() == 0;
  }

  public Image image() {
    return new Image(timelines[SCALED].image(), timelines[REAL].image(), timelines[FRAMES].image());
  }

  public Timeline timeline(byte which) {
    return timelines[which];
  }

  public long nanos() {
    return timelines[SCALED].now();
  }

  public double deltaTime() {
    return time.deltaTime(rate);
  }

  public boolean stands() {
    return stands;
  }

  public void moveUnder(Clock newParent) {
    parent = newParent;
    amongSiblings.unlink();
    newParent.children.append(amongSiblings);
  }

  /** Takes effect with the next {@link #apply} of this clock or one above it. */
  public void set(boolean newPaused, double newScale) {
    paused = newPaused;
    scale = newScale;
    stale = true;
  }

  /** If it has been set, brings it and those below it up to date. */
  public void apply() {
    if (stale) {
      ArrayDeque<Clock> changed = new ArrayDeque<>();
      for (Clock clock = this; clock != null; clock = changed.poll()) {
        clock.follow();
        clock.children.addTo(changed);
      }
    }
  }

  /** Ends the clock of a closed scope, so that its scheduler holds on to nothing of it. */
  public void close() {
    amongSiblings.unlink();
  }

  private void follow() {
    stands = paused || (parent != null && parent.stands);
    double above = parent == null ? 1 : parent.rate;
    rate = stands ? 0 : Math.min(scale * above, Double.MAX_VALUE);
    timelines[SCALED].setRate(rate);
    timelines[REAL].setRate(stands ? 0 : 1);
    timelines[FRAMES].setRate(stands ? 0 : 1);
    stale = false;
  }
}
