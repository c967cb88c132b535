package dev.coro.benchmarks.work;

import java.util.stream.LongStream;

/** The arithmetic between waits. It is a few instructions, so the waits are what is measured. */
public final class Steps {
  private static final Long[] ELEMENTS =
      LongStream.range(0, 256).map(i -> i * i).boxed().toArray(Long[]::new);

  private Steps() {}

  public static long ofKind0(long x, int n) {
    return x * 6364136223846793005L + n + 1;
  }

  public static long ofKind1(long x, int n) {
    return (x ^ (x >>> 17)) + n + 3;
  }

  public static long ofKind2(long x, int n) {
    return Long.rotateLeft(x, 11) + n + 5;
  }

  public static long ofKind3(long x, int n) {
    return (x ^ (x << 13)) - n - 7;
  }

  public static long ofKind4(long x, int n) {
    return x * 31 + (n ^ 0x55);
  }

  public static long ofKind5(long x, int n) {
    return Long.reverseBytes(x) + n + 11;
  }

  public static long ofKind6(long x, int n) {
    return ~x + (x << 6) + n;
  }

  public static long ofKind7(long x, int n) {
    return Long.rotateRight(x, 23) ^ (n + 13);
  }

  /** What the first helper does before its wait. */
  public static long aim(long x) {
    return x * 5 + 1;
  }

  /** What the first helper does after its wait. */
  public static long fire(long x) {
    return x ^ (x >>> 29);
  }

  /** What the second helper does before its wait. */
  public static long crouch(long x) {
    return x * 9 + 7;
  }

  /** What the second helper does after its wait. */
  public static long jump(long x) {
    return Long.rotateLeft(x, 3);
  }

  /** How long to sleep: from 20 to 2,067 milliseconds. */
  public static int millis(long x) {
    return 20 + (int) ((x * 0x9E3779B97F4A7C15L) >>> 53);
  }

  /** What a generator emits. It is boxed in advance, so no contender pays for that. */
  public static Long element(long x) {
    return ELEMENTS[(int) (x >>> 20) & 255];
  }
}
