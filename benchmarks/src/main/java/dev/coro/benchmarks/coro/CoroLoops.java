package dev.coro.benchmarks.coro;

import dev.coro.Routine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;

/** One kind of coroutine, for the waits that games use most. */
interface CoroLoops {
  Routine body(Workload workload, int id);

  static CoroLoops[] all(Tally tally) {
    return new CoroLoops[] {
      new CoroLoopsKind0(tally),
      new CoroLoopsKind1(tally),
      new CoroLoopsKind2(tally),
      new CoroLoopsKind3(tally),
      new CoroLoopsKind4(tally),
      new CoroLoopsKind5(tally),
      new CoroLoopsKind6(tally),
      new CoroLoopsKind7(tally)
    };
  }
}
