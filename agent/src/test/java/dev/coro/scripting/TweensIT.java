package dev.coro.scripting;

import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.timeout;
import static dev.coro.Coroutines.tween;
import static dev.coro.Coroutines.withoutDrift;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.coro.Ease;
import dev.coro.Progress;
import dev.coro.Routine;
import dev.coro.scheduler.Rig;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TweensIT extends Rig {
  private float position;

  @Test
  void everyEaseIsExactAtItsEndsAndMirrorsItsOtherSide() throws Exception {
    assertEquals(31, Ease.class.getFields().length);
    for (Field field : Ease.class.getFields()) {
      Ease ease = ease(field.getName());
      Ease mirror = ease(field.getName().replaceFirst("^IN_(?!OUT)", "OUT_"));
      assertEquals(0f, ease.apply(0), field.getName());
      assertEquals(1f, ease.apply(1), field.getName());
      for (float t = 0; t < 1 && !field.getName().startsWith("OUT_"); t += 1 / 64f) {
        assertEquals(1 - mirror.apply(1 - t), ease.apply(t), 1e-6, field.getName());
      }
    }
  }

  /** The values are those of Penner's equations at 0.4. */
  @ParameterizedTest
  @CsvSource({
    "SINE, 0.190983, 0.345492", "QUAD, 0.16, 0.32", "CUBIC, 0.064, 0.256", "QUART, 0.0256, 0.2048",
    "QUINT, 0.01024, 0.16384", "EXPO, 0.015625, 0.125", "CIRC, 0.083485, 0.2",
        "BACK, -0.099352, 0.089926",
    "ELASTIC, 0.015625, -0.117462", "BOUNCE, 0.2275, 0.34875"
  })
  void easesHaveTheUsualConstants(String shape, float in, float inOut) throws Exception {
    assertEquals(in, ease("IN_" + shape).apply(0.4f), 1e-5);
    assertEquals(inOut, ease("IN_OUT_" + shape).apply(0.4f), 1e-5);
  }

  private static Ease ease(String name) throws Exception {
    return (Ease) Ease.class.getField(name).get(null);
  }

  @Test
  void onlyATweenEndsOnItsTargetWhateverTheEaseGives() {
    scheduler.start(
        () -> {
          tween(20, 4, 2, t -> t / 4, this::log);
          during(2, t -> t / 4, this::log);
          tween(3, 9, 0, Ease.IN_BACK, this::log);
        });
    tick(4);
    expect("0 20.0", "1 18.0", "2 4.0", "2 0.0", "3 0.125", "4 0.25", "4 9.0");
  }

  @Test
  void aStoppedTweenStaysWhereItIs() {
    scheduler.start(() -> log(timeout(1, () -> tween(0, 8, 4, Ease.LINEAR, this::log))));
    tick(5);
    expect("0 0.0", "1 2.0", "1 false");
  }

  @Test
  void timeGoesOnWhileTheSetterWaits() {
    Progress slow =
        x -> {
          log(x);
          nextFrame();
        };
    scheduler.start(after(() -> tween(0, 8, 4, Ease.LINEAR, slow), "over"));
    tick(6);
    expect("0 0.0", "2 4.0", "4 8.0", "5 over");
  }

  @Test
  void whatAnEaseThrowsComesOutOfTheTween() {
    Ease failing =
        t -> {
          if (t > 0) {
            raise("bent");
          }
          return t;
        };
    scheduler.start(after(() -> tween(0, 1, 4, failing, x -> {}), "over"));
    tick(5);
    expect("1 handler bent");
  }

  /**
   * The JVM allocates a little of its own while it links and compiles, so the best round counts.
   */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void runningTweensAllocateNothing(boolean exact) {
    Progress setter = x -> position = x;
    Routine swing =
        () -> {
          while (true) {
            tween(1, 2, 7.5, Ease.IN_OUT_ELASTIC, setter);
          }
        };
    scheduler.start(exact ? () -> withoutDrift(swing) : swing);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 10; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      tick(500);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertEquals(0, least);
    assertTrue(position > 0 && !scheduler.isIdle());
  }
}
