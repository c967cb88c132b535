package dev.coro.benchmarks.hand;

/** A game object that looks after its own timer, condition or tween. */
abstract class Updater {
  abstract void update(float delta);
}
