package dev.coro.benchmarks.cold.stub;

import java.util.function.BooleanSupplier;

/** Waits that return at once. */
public final class Coroutines {
  private Coroutines() {}

  public static void nextFrame() {}

  public static void waitSeconds(double seconds) {}

  public static void waitUntil(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      nextFrame();
    }
  }
}
