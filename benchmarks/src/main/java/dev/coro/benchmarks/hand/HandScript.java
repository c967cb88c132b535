package dev.coro.benchmarks.hand;

import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import java.util.Iterator;

/** One kind of state machine. */
interface HandScript {
  Machine body(Workload workload, long seed, HandScript partner);

  Iterator<Long> generator(long seed);

  /** The half of the interface's helper that comes before its wait. */
  long beginAct(long x);

  /** The half that comes after. */
  long endAct(long begun);

  static HandScript[] all(Tally tally) {
    return new HandScript[] {
      new HandKind0(tally),
      new HandKind1(tally),
      new HandKind2(tally),
      new HandKind3(tally),
      new HandKind4(tally),
      new HandKind5(tally),
      new HandKind6(tally),
      new HandKind7(tally)
    };
  }
}
