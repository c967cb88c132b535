package dev.coro.benchmarks.compute;

import static dev.coro.Coroutines.nextFrame;

import dev.coro.benchmarks.work.Particles;

/** {@link Particles}, line for line, with a wait in the inner loop. */
final class WaitingParticles {
  private final double[] position = new double[1024];
  private final double[] velocity = new double[1024];

  /** Waits whenever the count of moves has none of the bits of {@code mask}. */
  long simulate(int mask) {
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
        if ((moves & mask) == 0) {
          nextFrame();
        }
      }
    }
    return Double.doubleToLongBits(energy) + moves;
  }
}
