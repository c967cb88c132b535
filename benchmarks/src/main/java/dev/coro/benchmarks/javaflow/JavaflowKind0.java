package dev.coro.benchmarks.javaflow;

import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Steps;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import org.apache.commons.javaflow.api.Continuation;
import org.apache.commons.javaflow.api.continuable;

/** The bodies of one kind. The build makes the other seven from this file: see {@link Engine}. */
final class JavaflowKind0 implements JavaflowScript {
  private final Tally tally;

  JavaflowKind0(Tally tally) {
    this.tally = tally;
  }

  @Override
  public Runnable body(Workload workload, long seed, JavaflowScript partner) {
    return switch (workload) {
      case FLAT -> flat(seed);
      case DEEP -> deep(seed);
      case HELPER -> helper(seed);
      case INTERFACE -> throughInterface(seed, partner);
      case TWO_HELPERS -> twoHelpers(seed);
      case SPAWN -> once(seed);
      default -> throw new IllegalArgumentException("No body for " + workload);
    };
  }

  @Override
  @continuable
  public long act(long x) {
    long begun = Steps.ofKind0(x, 1);
    Continuation.suspend();
    return Steps.ofKind0(begun, 2);
  }

  private Runnable flat(long seed) {
    return new Runnable() {
      @Override
      @continuable
      public void run() {
        long x = seed;
        for (int n = 0; ; n++) {
          Continuation.suspend();
          x = Steps.ofKind0(x, n);
          tally.add(x);
        }
      }
    };
  }

  private Runnable deep(long seed) {
    return new Runnable() {
      @Override
      @continuable
      public void run() {
        descend(seed, Cast.DEPTH);
      }
    };
  }

  private Runnable helper(long seed) {
    return new Runnable() {
      @Override
      @continuable
      public void run() {
        long x = seed;
        for (int n = 0; ; n++) {
          x = Steps.ofKind0(JavaflowScript.shoot(x), n);
          tally.add(x);
        }
      }
    };
  }

  private Runnable throughInterface(long seed, JavaflowScript partner) {
    return new Runnable() {
      @Override
      @continuable
      public void run() {
        long x = seed;
        for (int n = 0; ; n++) {
          x = Steps.ofKind0(partner.act(x), n);
          tally.add(x);
        }
      }
    };
  }

  private Runnable twoHelpers(long seed) {
    return new Runnable() {
      @Override
      @continuable
      public void run() {
        long x = seed;
        for (int n = 0; ; n++) {
          x = Steps.ofKind0(JavaflowScript.shoot(x), n);
          tally.add(x);
          x = Steps.ofKind0(JavaflowScript.leap(x), n);
          tally.add(x);
        }
      }
    };
  }

  private Runnable once(long seed) {
    return new Runnable() {
      @Override
      @continuable
      public void run() {
        long x = Steps.ofKind0(seed, 0);
        Continuation.suspend();
        tally.add(Steps.ofKind0(x, 1));
      }
    };
  }

  @continuable
  void descend(long x, int depth) {
    if (depth > 1) {
      descend(x, depth - 1);
      tally.add(depth); // Keeps the call from being a tail call.
      return;
    }
    for (int n = 0; ; n++) {
      Continuation.suspend();
      x = Steps.ofKind0(x, n);
      tally.add(x);
    }
  }
}
