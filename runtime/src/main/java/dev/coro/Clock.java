package dev.coro;

import dev.coro.internal.queue.Chain;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * The time of a scope and of those below it that have no clock of their own. A scope gets one when
 * it is first paused or scaled, so most share their scheduler's.
 */
final class Clock {
  // The timelines.
  static final byte SCALED = 0;
  static final byte REAL = 1;
  static final byte FRAMES = 2;

  /** Those whose turn came during a pause. */
  final Chain<Coroutine<?>> parked = new Chain<>();

  final Chain<Actor> parkedActors = new Chain<>();

  /** Whether this clock or one above it is paused. */
  boolean stands;

  private final Runner runner;
  private final Clocks clocks;
  private final Timeline[] timelines = new Timeline[3];
  private final Chain<Clock> children = new Chain<>();
  private final Chain.Link<Clock> amongSiblings = new Chain.Link<>(this);
  private @Nullable Clock parent;
  private boolean paused;
  private double scale = 1;

  /** The product of the scales down to here, or 0 if it stands. */
  private double rate = 1;

  // How it ran at the start of the frame in which it last changed: changes apply from the next.
  private long changedIn = -1;
  private double rateBefore;
  private boolean stoodBefore;

  Clock(Runner runner, @Nullable Clock parent) {
    this.runner = runner;
    this.clocks = runner.clocks;
    for (byte i = 0; i < timelines.length; i++) {
      timelines[i] =
          new Timeline(
              clocks.axis(i), clocks.positions, parent == null ? null : parent.timelines[i]);
    }
    if (parent != null) {
      moveUnder(parent);
      rate = parent.rate;
      changedIn = parent.changedIn;
      rateBefore = parent.rateBefore;
      stoodBefore = parent.stoodBefore;
      setStands(parent.stands);
    }
  }

  Timeline timeline(byte which) {
    return timelines[which];
  }

  long nanos() {
    return timelines[SCALED].now();
  }

  double deltaTime() {
    return clocks.deltaTime(changedIn == clocks.frame() ? rateBefore : rate);
  }

  /** Returns whether it is paused, or was when this frame began. */
  boolean isHeld() {
    return stands || (changedIn == clocks.frame() && stoodBefore);
  }

  void moveUnder(Clock newParent) {
    parent = newParent;
    amongSiblings.unlink();
    newParent.children.append(amongSiblings);
  }

  void set(boolean newPaused, double newScale) {
    paused = newPaused;
    scale = newScale;
    ArrayDeque<Clock> changed = new ArrayDeque<>();
    for (Clock clock = this; clock != null; clock = changed.poll()) {
      clock.follow();
      clock.children.addTo(changed);
    }
  }

  /** Ends the clock of a closed scope, so that its scheduler holds on to nothing of it. */
  void close() {
    amongSiblings.unlink();
    setStands(false);
  }

  private void follow() {
    if (changedIn != clocks.frame()) {
      changedIn = clocks.frame();
      rateBefore = rate;
      stoodBefore = stands;
    }
    setStands(paused || (parent != null && parent.stands));
    rate = stands ? 0 : Math.min(scale * (parent == null ? 1 : parent.rate), Double.MAX_VALUE);
    timelines[SCALED].setRate(rate);
    timelines[REAL].setRate(stands ? 0 : 1);
    timelines[FRAMES].setRate(stands ? 0 : 1);
    if (!stands) {
      runner.queues.unpark(this);
      runner.behaviours.unpark(this);
    }
  }

  private void setStands(boolean now) {
    if (now != stands) {
      stands = now;
      clocks.countStanding(now ? 1 : -1);
    }
  }
}
