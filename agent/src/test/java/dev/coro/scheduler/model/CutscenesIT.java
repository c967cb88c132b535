package dev.coro.scheduler.model;

import static dev.coro.Coroutines.all;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.race;
import static dev.coro.Coroutines.timeout;
import static dev.coro.Coroutines.tween;
import static dev.coro.Coroutines.waitForever;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.withoutDrift;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Coroutine;
import dev.coro.Ease;
import dev.coro.Routine;
import dev.coro.Scheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/**
 * A random cutscene does the same, in the same order, at any frame rate and when it is skipped. All
 * its times are whole beats, so deadlines either tie or fall in different frames.
 */
class CutscenesIT {
  private static final double BEAT = 0.11;
  private static final int[] RATES = {12, 30, 60, 144};
  private static final int NEVER = -1;

  private final List<String> log = new ArrayList<>();
  private Random random;
  private int parts;

  @Test
  void playedAndSkippedCutscenesAgree() {
    long first = Long.getLong("coro.seed", 0);
    for (long seed = first; seed < first + Integer.getInteger("coro.programs", 500); seed++) {
      random = new Random(new SplittableRandom(seed).nextLong());
      Routine scene = sequence(3);
      long beats = (long) Math.floor(play(scene, 1000, NEVER) / 1000.0 / BEAT + 0.5);
      List<String> expected = List.copyOf(log);
      for (int rate : RATES) {
        String where = "seed " + seed + " at " + rate + " frames a second";
        long frames = play(scene, rate, NEVER);
        assertEquals(expected, log, where);
        assertEquals((long) Math.ceil(beats * BEAT * rate - 1e-6), frames, where);
        int skipAt = random.nextInt((int) frames + 1);
        assertEquals(skipAt, play(scene, rate, skipAt), where);
        assertEquals(expected, log, where + ", skipped in frame " + skipAt);
      }
    }
  }

  /** Returns the frame in which it has ended. */
  private long play(Routine scene, int rate, int skipAt) {
    log.clear();
    Scheduler scheduler = new Scheduler();
    Coroutine<Void> played = scheduler.start(() -> withoutDrift(scene));
    while (!played.isDone() && scheduler.frame() != skipAt) {
      scheduler.tick(1.0 / rate);
    }
    played.skip();
    assertEquals(Coroutine.State.COMPLETED, played.state());
    assertTrue(scheduler.isIdle());
    return scheduler.frame();
  }

  private Routine sequence(int depth) {
    List<Routine> steps = new ArrayList<>();
    for (int count = 1 + random.nextInt(3); count > 0; count--) {
      steps.add(step(depth));
    }
    int id = parts++;
    return () -> {
      try {
        for (Routine step : steps) {
          step.run();
          log.add(id + " steps");
        }
      } finally {
        log.add(id + " ends");
      }
    };
  }

  private Routine step(int depth) {
    int id = parts++;
    double seconds = BEAT * (1 + random.nextInt(4));
    int kind = random.nextInt(depth == 0 ? 3 : 8);
    Routine one = kind < 3 ? null : sequence(depth - 1);
    Routine other = kind < 6 ? null : sequence(depth - 1);
    return switch (kind) {
      case 0 -> () -> waitSeconds(seconds);
      case 1 -> () -> during(seconds, fraction -> arrive(id, fraction == 1));
      case 2 -> () -> tween(-3, 7, seconds, Ease.IN_QUAD, value -> arrive(id, value == 7));
      case 3 -> () -> fork(one);
      case 4 -> () -> log.add(id + " in time: " + timeout(2 * seconds, one));
      case 5 -> () -> timeout(seconds, () -> race(() -> waitForever(), one));
      case 6 -> () -> all(one, other);
      default -> () -> log.add(id + " won by " + race(one, other));
    };
  }

  private void arrive(int id, boolean isThere) {
    if (isThere) {
      log.add(id + " arrives");
    }
  }
}
