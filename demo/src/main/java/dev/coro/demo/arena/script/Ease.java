package dev.coro.demo.arena.script;

/** Curves for tweens, from 0 at 0 to 1 at 1. */
final class Ease {
  private Ease() {}

  /** Starts fast and settles. */
  static double out(double t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
  }

  /** Goes a little too far and comes back. */
  static double overshoot(double t) {
    return out(t) + 2 * t * (1 - t) * (1 - t);
  }

  /** The share of a gap to close in one frame, so that it shrinks alike at any frame rate. */
  static double follow(double rate, double deltaTime) {
    return 1 - Math.exp(-rate * deltaTime);
  }
}
