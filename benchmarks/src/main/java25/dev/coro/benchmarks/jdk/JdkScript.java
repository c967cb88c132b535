package dev.coro.benchmarks.jdk;

import dev.coro.benchmarks.work.Steps;
import dev.coro.benchmarks.work.Workload;
import jdk.internal.vm.Continuation;

/** One kind of coroutine, and the helpers that all kinds share. */
interface JdkScript {
  Runnable body(Workload workload, long seed, JdkScript partner);

  /** Waits once. This is the helper that is called through the interface. */
  long act(long x);

  static long shoot(long x) {
    long aimed = Steps.aim(x);
    Continuation.yield(JdkEngine.SCOPE);
    return Steps.fire(aimed);
  }

  static long leap(long x) {
    long crouched = Steps.crouch(x);
    Continuation.yield(JdkEngine.SCOPE);
    return Steps.jump(crouched);
  }
}
