package dev.coro.internal.time;

/** Time is kept in whole nanoseconds, so that it loses no precision as it grows. */
public final class Nanos {
  /** Clocks stop here, after 73 years, so that sums of times cannot overflow. */
  public static final long LIMIT = (1L << 61) - 1024;

  /** A span that never passes. */
  public static final long NEVER = 2 * LIMIT;

  private static final long MICROSECOND = 1_000;
  private static final long MILLISECOND = 1_000_000;

  private Nanos() {}

  public static long of(double seconds) {
    double nanos = seconds * 1e9; // branches, since Math.min and max of doubles are slow
    if (nanos >= (double) NEVER) {
      return NEVER;
    }
    return nanos <= (double) -LIMIT ? -LIMIT : Math.round(nanos);
  }

  static boolean isTime(long nanos) {
    return nanos >= 0 && nanos <= LIMIT;
  }

  static boolean isFactor(double number) {
    return number >= 0 && number <= Double.MAX_VALUE;
  }

  static void require(boolean inRange) {
    if (!inRange) {
      throw new IllegalArgumentException("a clock is out of range");
    }
  }

  public static double toSeconds(long nanos) {
    return nanos / 1e9;
  }

  /** Returns how much of a span may be missing for it to count as over. */
  public static long tolerance(long span) {
    return Math.max(MICROSECOND, span / 1_000_000);
  }

  /** Returns how much of a span has to pass for it to count as over. */
  public static long withinTolerance(long span) {
    return span - tolerance(span);
  }

  /**
   * Returns the tolerance for reaching a point on a clock. Deltas that were rounded to float add up
   * to an error of a ten-millionth of the whole time. The cap keeps old clocks from being early.
   */
  public static long toleranceAt(long point, long now) {
    return Math.max(tolerance(point - now), Math.min(point / 10_000_000, MILLISECOND));
  }
}
