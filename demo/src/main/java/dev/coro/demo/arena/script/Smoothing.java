package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.deltaTime;

import dev.coro.demo.arena.model.Maths;

/** Following a target that moves, which a tween cannot. */
final class Smoothing {
  private Smoothing() {}

  /** One frame's step toward the target. The gap shrinks alike at any frame rate. */
  static double follow(double value, double target, double rate) {
    return value + (target - value) * (1 - Maths.decay(rate * deltaTime()));
  }
}
