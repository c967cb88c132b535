package dev.coro.benchmarks.coro;

import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.tween;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitUntil;

import dev.coro.Ease;
import dev.coro.Progress;
import dev.coro.Routine;
import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Dial;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Steps;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import java.util.function.BooleanSupplier;

/** The loops of one kind. The build makes the other seven from this file: see {@link Engine}. */
final class CoroLoopsKind0 implements CoroLoops {
  private final Tally tally;

  CoroLoopsKind0(Tally tally) {
    this.tally = tally;
  }

  @Override
  public Routine body(Workload workload, int id) {
    return switch (workload.shape()) {
      case NAP -> () -> nap(id);
      case UNTIL -> () -> poll(id);
      case DURING -> () -> rise(id);
      case TWEEN -> () -> accelerate(id);
      default -> throw new IllegalArgumentException("No body for " + workload);
    };
  }

  private void nap(int id) {
    double seconds = Cast.napFrames(id) * Cast.EXACT_FRAME;
    long x = Cast.seed(id);
    for (int n = 0; ; n++) {
      waitSeconds(seconds);
      x = Steps.ofKind0(x, n);
      tally.add(x);
    }
  }

  private void poll(int id) {
    BooleanSupplier ready = () -> Cast.isReady(id, tally.frame());
    long x = Cast.seed(id);
    for (int n = 0; ; n++) {
      nextFrame();
      waitUntil(ready);
      x = Steps.ofKind0(x, n);
      tally.add(x);
    }
  }

  private void rise(int id) {
    Dial dial = tally.newDial();
    Progress setter = value -> dial.value = value;
    while (true) {
      during(Cast.tweenSeconds(id), setter);
    }
  }

  private void accelerate(int id) {
    Dial dial = tally.newDial();
    Progress setter = value -> dial.value = value;
    while (true) {
      tween(0, 1, Cast.tweenSeconds(id), Ease.IN_QUAD, setter);
    }
  }
}
