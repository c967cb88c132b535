package dev.coro.benchmarks.hand;

import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Steps;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import java.util.Iterator;

/**
 * The bodies of one kind, with their helpers folded in, so depth costs nothing. The build makes the
 * other seven from this file: see {@link Engine}.
 */
final class HandKind0 implements HandScript {
  private final Tally tally;

  HandKind0(Tally tally) {
    this.tally = tally;
  }

  @Override
  public Machine body(Workload workload, long seed, HandScript partner) {
    return switch (workload) {
      case FLAT, DEEP -> new Flat(seed);
      case HELPER -> new Helper(seed);
      case INTERFACE -> new ThroughInterface(seed, partner);
      case TWO_HELPERS -> new TwoHelpers(seed);
      case SPAWN -> new Once(seed);
      case TIMED -> new Timed(seed);
      default -> throw new IllegalArgumentException("No body for " + workload);
    };
  }

  @Override
  public Iterator<Long> generator(long seed) {
    return new Iterator<>() {
      private long x = seed;
      private int n;

      @Override
      public boolean hasNext() {
        return true;
      }

      @Override
      public Long next() {
        x = Steps.ofKind0(x, n++);
        return Steps.element(x);
      }
    };
  }

  @Override
  public long beginAct(long x) {
    return Steps.ofKind0(x, 1);
  }

  @Override
  public long endAct(long begun) {
    return Steps.ofKind0(begun, 2);
  }

  private final class Flat extends Machine {
    private long x;
    private int n;

    Flat(long seed) {
      x = seed;
    }

    @Override
    int resume() {
      x = Steps.ofKind0(x, n++);
      tally.add(x);
      return 1;
    }
  }

  private final class Helper extends Machine {
    private long x;
    private int n;

    Helper(long seed) {
      x = Steps.aim(seed);
    }

    @Override
    int resume() {
      long result = Steps.ofKind0(Steps.fire(x), n++);
      tally.add(result);
      x = Steps.aim(result);
      return 1;
    }
  }

  private final class ThroughInterface extends Machine {
    private final HandScript partner;
    private long x;
    private int n;

    ThroughInterface(long seed, HandScript partner) {
      this.partner = partner;
      x = partner.beginAct(seed);
    }

    @Override
    int resume() {
      long result = Steps.ofKind0(partner.endAct(x), n++);
      tally.add(result);
      x = partner.beginAct(result);
      return 1;
    }
  }

  private final class TwoHelpers extends Machine {
    private boolean leaping;
    private long x;
    private int n;

    TwoHelpers(long seed) {
      x = Steps.aim(seed);
    }

    @Override
    int resume() {
      long result;
      if (leaping) {
        result = Steps.ofKind0(Steps.jump(x), n++);
        x = Steps.aim(result);
      } else {
        result = Steps.ofKind0(Steps.fire(x), n);
        x = Steps.crouch(result);
      }
      leaping = !leaping;
      tally.add(result);
      return 1;
    }
  }

  private final class Once extends Machine {
    private final long x;

    Once(long seed) {
      x = Steps.ofKind0(seed, 0);
    }

    @Override
    int resume() {
      tally.add(Steps.ofKind0(x, 1));
      return 0;
    }
  }

  private final class Timed extends Machine {
    private long x;
    private int n;

    Timed(long seed) {
      x = seed;
    }

    @Override
    int resume() {
      x = Steps.ofKind0(x, n++);
      tally.add(x);
      return HandWheel.framesToSleep(x);
    }
  }
}
