package dev.coro;

/** Refuses bad numbers by value. */
final class Checks {
  private Checks() {}

  static double number(String name, double value) {
    return require(!Double.isNaN(value), name, "a number", value);
  }

  static double positive(String name, double value) {
    return require(value > 0, name, "greater than 0", value);
  }

  static double finiteAndNotNegative(String name, double value) {
    return require(
        value >= 0 && value < Double.POSITIVE_INFINITY, name, "finite and not negative", value);
  }

  static int frames(int value) {
    if (value < 0) {
      throw new IllegalArgumentException("frames must not be negative, but is " + value);
    }
    return value;
  }

  private static double require(boolean holds, String name, String rule, double value) {
    if (!holds) {
      throw new IllegalArgumentException(name + " must be " + rule + ", but is " + value);
    }
    return value;
  }
}
