package dev.coro.benchmarks.coro;

import static dev.coro.Coroutines.nextFrame;

import dev.coro.Generator;
import dev.coro.Routine;
import dev.coro.benchmarks.work.Steps;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;

/** One kind of coroutine, and the helpers that all kinds share. */
interface CoroScript {
  Routine body(Workload workload, long seed, CoroScript partner);

  /** Waits once. This is the helper that is called through the interface. */
  long act(long x);

  Generator<Long> generator(long seed);

  static CoroScript[] all(Tally tally) {
    return new CoroScript[] {
      new CoroKind0(tally),
      new CoroKind1(tally),
      new CoroKind2(tally),
      new CoroKind3(tally),
      new CoroKind4(tally),
      new CoroKind5(tally),
      new CoroKind6(tally),
      new CoroKind7(tally)
    };
  }

  static long shoot(long x) {
    long aimed = Steps.aim(x);
    nextFrame();
    return Steps.fire(aimed);
  }

  static long leap(long x) {
    long crouched = Steps.crouch(x);
    nextFrame();
    return Steps.jump(crouched);
  }
}
