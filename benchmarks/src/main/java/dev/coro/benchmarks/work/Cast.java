package dev.coro.benchmarks.work;

/** Who plays what: the body, partner and first value of each coroutine, for every contender. */
public final class Cast {
  public static final int KINDS = 8;
  public static final int DEPTH = 16;
  public static final int AWAKE = 1_000;
  public static final int ELEMENTS = 1_000;
  public static final int FRAME_MILLIS = 16;

  /** The seconds of a frame whose sums are exact as floats, so that all tweens agree to the bit. */
  public static final float EXACT_FRAME = 1 / 64f;

  private Cast() {}

  public static long seed(int id) {
    long mixed = (id + 1L) * 0x9E3779B97F4A7C15L;
    return (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
  }

  /** The body that a coroutine runs. The order is irregular, as it is in a game. */
  public static int kind(int id) {
    return (int) (seed(id) >>> 61);
  }

  /** The kind, out of four, whose method a coroutine calls through the interface. */
  public static int partner(int id) {
    return (int) (seed(id) >>> 59) & 3;
  }

  public static int napFrames(int id) {
    return 1 + id % 8;
  }

  public static boolean isReady(int id, int frame) {
    return ((id + frame) & 63) == 0;
  }

  public static float tweenSeconds(int id) {
    return 0.5f * (1 << id % 3);
  }

  /** Whether this is one of the {@link #AWAKE} coroutines among {@code size}. */
  public static boolean isAwake(int id, int size) {
    int gap = Math.max(1, size / AWAKE);
    return id % gap == 0 && id / gap < AWAKE;
  }
}
