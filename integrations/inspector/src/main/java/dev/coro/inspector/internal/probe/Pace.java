package dev.coro.inspector.internal.probe;

import dev.coro.internal.schedule.Runner;

/**
 * The page's pause and time scale. They lie on top of the game's own, so neither undoes the other.
 * For the scheduler's thread only.
 */
final class Pace {
  private final Runner runner;
  private boolean held;
  private int steps;
  private double factor = 1;
  private boolean overridden;

  Pace(Runner runner) {
    this.runner = runner;
  }

  void setHeld(boolean held) {
    this.held = held;
    steps = 0;
  }

  /** Lets one more frame run, and then holds. */
  void step() {
    held = true;
    steps++;
  }

  void setFactor(double factor) {
    this.factor = factor;
  }

  boolean isHeld() {
    return held;
  }

  double factor() {
    return factor;
  }

  /** Returns whether the next frame may begin. */
  boolean admitFrame() {
    boolean admitted = !held || steps > 0;
    steps = Math.max(0, steps - 1);
    boolean overrides = held || factor != 1;
    if (overrides || overridden) {
      runner.overridePace(!admitted, factor); // or a signal that the loop emits would resume some
    }
    overridden = overrides;
    return admitted;
  }
}
