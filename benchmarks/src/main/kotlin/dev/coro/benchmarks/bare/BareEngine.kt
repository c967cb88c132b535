package dev.coro.benchmarks.bare

import dev.coro.benchmarks.work.Cast
import dev.coro.benchmarks.work.Engine
import dev.coro.benchmarks.work.Tally
import dev.coro.benchmarks.work.Workload
import kotlin.coroutines.Continuation
import kotlin.coroutines.EmptyCoroutineContext
import kotlin.coroutines.intrinsics.startCoroutineUninterceptedOrReturn

/** The compiler's continuations and nothing else: no job, no dispatcher, no cancellation. */
class BareEngine(tally: Tally, size: Int) : Engine {
  private val frames = Frames(size)
  private val scripts = scripts(tally, frames)
  private val completion = Continuation<Unit>(EmptyCoroutineContext) { it.getOrThrow() }

  override fun start(workload: Workload, id: Int) {
    scripts[Cast.kind(id)]
        .body(workload, Cast.seed(id), scripts[Cast.partner(id)])
        .startCoroutineUninterceptedOrReturn(completion)
  }

  override fun tick() = frames.resumeAll()
}
