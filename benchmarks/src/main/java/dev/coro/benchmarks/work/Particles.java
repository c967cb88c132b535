package dev.coro.benchmarks.work;

/** A hot numeric loop with no wait: particles that bounce between two walls. */
public final class Particles {
  private final double[] position = new double[1024];
  private final double[] velocity = new double[1024];

  /** Runs 256 time steps from a fixed start, and returns a digest of all the moves. */
  public long simulate() {
    double[] position = this.position;
    double[] velocity = this.velocity;
    for (int i = 0; i < position.length; i++) {
      position[i] = i % 100;
      velocity[i] = i % 37 - 18;
    }
    double energy = 0;
    int moves = 0;
    for (int step = 0; step < 256; step++) {
      for (int i = 0; i < position.length; i++) {
        double v = velocity[i] * 0.999 - 0.16;
        double p = position[i] + v * 0.016;
        if (p < 0 || p > 100) {
          v = -v;
          p = position[i];
        }
        position[i] = p;
        velocity[i] = v;
        energy += v * v + p;
        moves++;
      }
    }
    return Double.doubleToLongBits(energy) + moves;
  }
}
