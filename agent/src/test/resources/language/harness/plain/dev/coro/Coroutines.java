package dev.coro;

/** Waits that only count, and that throw from a given frame on, as those of a stopped coroutine do. */
public final class Coroutines {
  private static long frame;
  private static long stopAt;
  private static boolean stopping;

  public static void reset(long stop) { frame = 0; stopAt = stop; stopping = false; }
  public static long frame() { return frame; }
  public static void yieldFor(CustomWait wait) { nextFrame(); }

  public static void nextFrame() {
    if (frame == stopAt) {
      stopping = true;
      throw new CoroutineStopped();
    }
    frame++;
  }

  public static void waitFrames(int frames) {
    if (stopping) nextFrame();
    for (int i = 0; i < frames; i++) nextFrame();
  }
}
