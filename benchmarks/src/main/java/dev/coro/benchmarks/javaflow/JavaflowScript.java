package dev.coro.benchmarks.javaflow;

import dev.coro.benchmarks.work.Steps;
import dev.coro.benchmarks.work.Workload;
import org.apache.commons.javaflow.api.Continuation;
import org.apache.commons.javaflow.api.continuable;

/** One kind of coroutine, and the helpers that all kinds share. */
interface JavaflowScript {
  Runnable body(Workload workload, long seed, JavaflowScript partner);

  /** Waits once. This is the helper that is called through the interface. */
  @continuable
  long act(long x);

  @continuable
  static long shoot(long x) {
    long aimed = Steps.aim(x);
    Continuation.suspend();
    return Steps.fire(aimed);
  }

  @continuable
  static long leap(long x) {
    long crouched = Steps.crouch(x);
    Continuation.suspend();
    return Steps.jump(crouched);
  }
}
