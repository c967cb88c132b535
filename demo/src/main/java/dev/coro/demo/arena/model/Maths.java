package dev.coro.demo.arena.model;

/**
 * The functions on which the course of a game depends. Those of {@link Math} may differ in the last
 * bit between a JVM and a browser, and one bit soon changes the score. These sum series, with only
 * the operations that IEEE 754 fixes exactly.
 */
public final class Maths {
  private Maths() {}

  /** Returns the same direction, as an angle from -pi to pi. */
  public static double wrap(double angle) {
    return angle - 2 * Math.PI * Math.floor(angle / (2 * Math.PI) + 0.5);
  }

  public static double cos(double angle) {
    double x = wrap(angle);
    double sum = 1;
    for (int n = 26; n > 0; n -= 2) {
      sum = 1 - x * x / (n * (n - 1)) * sum;
    }
    return sum;
  }

  public static double sin(double angle) {
    return cos(angle - Math.PI / 2);
  }

  public static double atan2(double y, double x) {
    if (y == 0) {
      return x < 0 ? Math.PI : 0;
    }
    // The tangent of half the angle, and then of a quarter and an eighth.
    double length = Math.sqrt(x * x + y * y);
    double tangent = x > 0 ? y / (length + x) : (length - x) / y;
    for (int i = 0; i < 2; i++) {
      tangent /= 1 + Math.sqrt(1 + tangent * tangent);
    }
    double sum = 0;
    for (int n = 35; n > 0; n -= 2) {
      sum = 1.0 / n - tangent * tangent * sum;
    }
    return 8 * tangent * sum;
  }

  /** Returns e to the power of {@code -x}, for an x from 0 to about 5. */
  public static double decay(double x) {
    double sum = 1;
    for (int n = 30; n > 0; n--) {
      sum = 1 + x / n * sum;
    }
    return 1 / sum;
  }
}
