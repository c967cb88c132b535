package dev.coro.benchmarks.work;

/** What a tween moves from 0 to 1, again and again. */
public final class Dial {
  public float value;
}
