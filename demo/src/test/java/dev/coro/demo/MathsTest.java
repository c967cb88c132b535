package dev.coro.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.demo.arena.model.Maths;
import org.junit.jupiter.api.Test;

class MathsTest {
  private static final double ERROR = 1e-12;

  @Test
  void agreesWithTheJdk() {
    for (double x = -50; x < 50; x += 0.013) {
      assertEquals(Math.sin(x), Maths.sin(x), ERROR);
      assertEquals(Math.cos(x), Maths.cos(x), ERROR);
      assertEquals(Math.IEEEremainder(x, 2 * Math.PI), Maths.wrap(x), ERROR);
      assertEquals(Math.exp(-Math.abs(x) / 10), Maths.decay(Math.abs(x) / 10), ERROR);
      for (double other : new double[] {-300, -1, 0, 0.001, 40}) {
        assertEquals(Math.atan2(x, other), Maths.atan2(x, other), ERROR);
        assertEquals(Math.atan2(other, x), Maths.atan2(other, x), ERROR);
      }
    }
    assertEquals(0, Maths.atan2(0, 0));
  }
}
