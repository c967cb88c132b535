package dev.coro.inspector.internal.probe;

import dev.coro.internal.inspect.SchedulerView;

/**
 * The page's pause and time scale. They lie on top of the game's own, so neither undoes the other.
 * For the scheduler's thread only.
 */
public final class Pace {
  private final SchedulerView view;
  private boolean held;
  private int steps;
  private double factor = 1;
  private boolean overridden;

  Pace(SchedulerView view) {
    this.view = view;
  }

  public void setHeld(boolean held) {
    this.held = held;
    steps = 0;
  }

  /** Lets one more frame run, and then holds. */
  public void step() {
    held = true;
    steps++;
  }

  public void setFactor(double factor) {
    this.factor = factor;
  }

  boolean isHeld() {
    return held;
  }

  boolean holdsThisFrame() {
    return held && steps == 0;
  }

  double factor() {
    return factor;
  }

  void reset() {
    setHeld(false);
    factor = 1;
  }

  void frameEnded() {
    steps = Math.max(0, steps - 1);
  }

  void apply() {
    boolean overrides = held || factor != 1;
    if (overrides || overridden) {
      view.overridePace(holdsThisFrame(), factor);
    }
    overridden = overrides;
  }
}
