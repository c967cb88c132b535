package dev.coro.inspector.internal.probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Times the frames on the scheduler's thread, and tells other threads when they have ceased. */
final class Pulse {
  private static final int FRAMES = 300;
  private static final int MAX_STACK = 200;
  private static final long STALL_NANOS = 1_500_000_000;

  private final long[] nanos = new long[FRAMES];
  private long frames;
  private long lastFrame = -1;
  private volatile long since = System.nanoTime();
  private volatile boolean inFrame;

  void enter() {
    since = System.nanoTime();
    inFrame = true;
  }

  /** Adds the time since {@link #enter} to a frame, which may come in two parts. */
  void count(long frame) {
    if (frame != lastFrame) {
      lastFrame = frame;
      nanos[(int) (frames++ % FRAMES)] = 0;
    }
    nanos[(int) ((frames - 1) % FRAMES)] += System.nanoTime() - since;
  }

  void leave() {
    since = System.nanoTime();
    inFrame = false;
  }

  /** Returns the times of the last frames, oldest first. */
  List<Long> frameMicros() {
    List<Long> micros = new ArrayList<>();
    for (long i = Math.max(0, frames - FRAMES); i < frames; i++) {
      micros.add(nanos[(int) (i % FRAMES)] / 1000);
    }
    return micros;
  }

  boolean isStalled() {
    return System.nanoTime() - since > STALL_NANOS;
  }

  @Nullable Stall stall(@Nullable Thread thread) {
    if (!isStalled()) {
      return null;
    }
    double seconds = (System.nanoTime() - since) / 1e9;
    if (thread == null || !thread.isAlive()) {
      return new Stall(false, seconds, null, List.of());
    }
    return new Stall(
        inFrame,
        seconds,
        thread.getName(),
        Arrays.stream(thread.getStackTrace()).limit(MAX_STACK).map(Object::toString).toList());
  }
}
