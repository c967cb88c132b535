package dev.coro.benchmarks.coro;

import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.Generator;
import dev.coro.Routine;
import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Steps;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;

/** The bodies of one kind. The build makes the other seven from this file: see {@link Engine}. */
final class CoroKind0 implements CoroScript {
  private final Tally tally;

  CoroKind0(Tally tally) {
    this.tally = tally;
  }

  @Override
  public Routine body(Workload workload, long seed, CoroScript partner) {
    return switch (workload) {
      case FLAT -> flat(seed);
      case DEEP -> deep(seed);
      case HELPER -> helper(seed);
      case INTERFACE -> throughInterface(seed, partner);
      case TWO_HELPERS -> twoHelpers(seed);
      case SPAWN -> once(seed);
      case TIMED -> timed(seed);
      case SLEEPERS -> sleeper(seed);
      default -> throw new IllegalArgumentException("No body for " + workload);
    };
  }

  @Override
  public long act(long x) {
    long begun = Steps.ofKind0(x, 1);
    nextFrame();
    return Steps.ofKind0(begun, 2);
  }

  @Override
  public Generator<Long> generator(long seed) {
    return Generator.of(
        out -> {
          long x = seed;
          for (int n = 0; ; n++) {
            x = Steps.ofKind0(x, n);
            out.emit(Steps.element(x));
          }
        });
  }

  private Routine flat(long seed) {
    return () -> {
      long x = seed;
      for (int n = 0; ; n++) {
        nextFrame();
        x = Steps.ofKind0(x, n);
        tally.add(x);
      }
    };
  }

  private Routine deep(long seed) {
    return () -> descend(seed, Cast.DEPTH);
  }

  private Routine helper(long seed) {
    return () -> {
      long x = seed;
      for (int n = 0; ; n++) {
        x = Steps.ofKind0(CoroScript.shoot(x), n);
        tally.add(x);
      }
    };
  }

  private Routine throughInterface(long seed, CoroScript partner) {
    return () -> {
      long x = seed;
      for (int n = 0; ; n++) {
        x = Steps.ofKind0(partner.act(x), n);
        tally.add(x);
      }
    };
  }

  private Routine twoHelpers(long seed) {
    return () -> {
      long x = seed;
      for (int n = 0; ; n++) {
        x = Steps.ofKind0(CoroScript.shoot(x), n);
        tally.add(x);
        x = Steps.ofKind0(CoroScript.leap(x), n);
        tally.add(x);
      }
    };
  }

  private Routine once(long seed) {
    return () -> {
      long x = Steps.ofKind0(seed, 0);
      nextFrame();
      tally.add(Steps.ofKind0(x, 1));
    };
  }

  private Routine timed(long seed) {
    return () -> {
      long x = seed;
      for (int n = 0; ; n++) {
        waitSeconds(Steps.millis(x) / 1000.0);
        x = Steps.ofKind0(x, n);
        tally.add(x);
      }
    };
  }

  private Routine sleeper(long seed) {
    return () -> {
      tally.add(seed);
      waitSeconds(1e7 + 1e3 * Steps.millis(seed));
      tally.add(seed);
    };
  }

  private void descend(long x, int depth) {
    if (depth > 1) {
      descend(x, depth - 1);
      tally.add(depth); // Keeps the call from being a tail call.
      return;
    }
    for (int n = 0; ; n++) {
      nextFrame();
      x = Steps.ofKind0(x, n);
      tally.add(x);
    }
  }
}
