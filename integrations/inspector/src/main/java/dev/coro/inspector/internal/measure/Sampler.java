package dev.coro.inspector.internal.measure;

import java.util.SplittableRandom;

/**
 * Chooses the runs to measure, since measuring one costs several times what a bare resume does.
 * That is every run of a small game. In a crowd it is a random sample, and every run of those who
 * have been found heavy. A key stands for a task or for the callbacks of a scope, and is not 0.
 */
final class Sampler {
  // How many runs of a frame are measured: one for so many nanoseconds of its work, within limits.
  private static final long NANOS_PER_SAMPLE = 600;
  private static final int MIN_SAMPLES = 128;
  private static final int MAX_SAMPLES = 512;

  /** From so many runs on it is the least, since the collector has to copy all that is kept. */
  private static final int CROWD = 4 * MAX_SAMPLES;

  // A run is heavy from either of these on.
  private static final long HEAVY_NANOS = 20_000;
  private static final long HEAVY_BYTES = 4_096;

  /** One who was heavy is watched for about this many light runs more. */
  private static final int PATIENCE = 64;

  private static final int WATCHED = 1_024;

  private final Metronome metronome;
  private final SplittableRandom random = new SplittableRandom();

  /** The keys of the heavy, each at its low bits. */
  private final long[] watched = new long[WATCHED];

  /** How many runs a sample stands for. */
  private int stride = 1;

  private int countdown;
  private int quota = MAX_SAMPLES;
  private int samples;

  Sampler(Metronome metronome) {
    this.metronome = metronome;
  }

  static boolean isHeavy(long nanos, long bytes) {
    return nanos >= HEAVY_NANOS || bytes >= HEAVY_BYTES;
  }

  /** Returns whether an outermost run goes unmeasured. If not, {@link #weigh} must follow. */
  boolean skips(long key) {
    return !isWatched(key) && --countdown > 0;
  }

  boolean isWatched(long key) {
    return watched[(int) key & (WATCHED - 1)] == key;
  }

  /** Returns how many runs the one stands for that {@link #skips} has just chosen. */
  int weigh(long key) {
    if (isWatched(key)) {
      return 1;
    }
    int weight = stride;
    if (++samples % (2 * quota) == 0) { // far more are running than in the last frame
      stride *= 8;
      metronome.wind();
    }
    countdown = 1 + random.nextInt(2 * stride - 1);
    return weight;
  }

  void note(long key, boolean heavy) {
    if (heavy) {
      watched[(int) key & (WATCHED - 1)] = key;
    } else if (isWatched(key) && random.nextInt(PATIENCE) == 0) {
      watched[(int) key & (WATCHED - 1)] = 0;
    }
  }

  boolean isSampling() {
    return stride > 1;
  }

  /** Plans the next frame to be like the last. */
  void plan(int runs, long nanos) {
    long affordable = runs < CROWD ? Math.min(nanos / NANOS_PER_SAMPLE, MAX_SAMPLES) : 0;
    quota = (int) Math.max(MIN_SAMPLES, affordable);
    stride = 1 + Math.max(0, runs - 1) / quota;
    countdown = Math.min(countdown, 2 * stride - 1);
    samples = 0;
    if (isSampling()) {
      metronome.wind();
    }
  }
}
