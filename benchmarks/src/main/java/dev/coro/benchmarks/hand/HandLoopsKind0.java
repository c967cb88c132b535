package dev.coro.benchmarks.hand;

import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Dial;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Steps;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;

/** The objects of one kind. The build makes the other seven from this file: see {@link Engine}. */
final class HandLoopsKind0 implements HandLoopsEngine.Kind {
  private final Tally tally;

  HandLoopsKind0(Tally tally) {
    this.tally = tally;
  }

  @Override
  public Updater body(Workload workload, int id) {
    return switch (workload.shape()) {
      case NAP -> new Countdown(id);
      case UNTIL -> new Watcher(id);
      case DURING -> new Rise(id);
      case TWEEN -> new Acceleration(id);
      default -> throw new IllegalArgumentException("No body for " + workload);
    };
  }

  private final class Countdown extends Updater {
    private final float seconds;
    private float left;
    private long x;
    private int n;

    Countdown(int id) {
      seconds = Cast.napFrames(id) * Cast.EXACT_FRAME;
      left = seconds;
      x = Cast.seed(id);
    }

    @Override
    void update(float delta) {
      left -= delta;
      if (left <= 0) {
        left = seconds;
        x = Steps.ofKind0(x, n++);
        tally.add(x);
      }
    }
  }

  private final class Watcher extends Updater {
    private final int id;
    private long x;
    private int n;

    Watcher(int id) {
      this.id = id;
      x = Cast.seed(id);
    }

    @Override
    void update(float delta) {
      if (Cast.isReady(id, tally.frame())) {
        x = Steps.ofKind0(x, n++);
        tally.add(x);
      }
    }
  }

  private final class Rise extends Updater {
    private final Dial dial = tally.newDial();
    private final float seconds;
    private float time;

    Rise(int id) {
      seconds = Cast.tweenSeconds(id);
    }

    @Override
    void update(float delta) {
      time += delta;
      dial.value = time / seconds;
      if (time >= seconds) {
        time = 0;
      }
    }
  }

  private final class Acceleration extends Updater {
    private final Dial dial = tally.newDial();
    private final float seconds;
    private float time;

    Acceleration(int id) {
      seconds = Cast.tweenSeconds(id);
    }

    @Override
    void update(float delta) {
      time += delta;
      float fraction = time / seconds;
      dial.value = fraction * fraction;
      if (time >= seconds) {
        time = 0;
      }
    }
  }
}
