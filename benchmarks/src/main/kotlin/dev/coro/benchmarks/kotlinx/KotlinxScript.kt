package dev.coro.benchmarks.kotlinx

import dev.coro.benchmarks.work.Steps
import dev.coro.benchmarks.work.Workload
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.yield

internal typealias Body = suspend CoroutineScope.() -> Unit

/** One kind of coroutine. */
internal interface KotlinxScript {
  fun body(workload: Workload, seed: Long, partner: KotlinxScript): Body

  /** Waits once. This is the helper that is called through the interface. */
  suspend fun act(x: Long): Long
}

internal suspend fun shoot(x: Long): Long {
  val aimed = Steps.aim(x)
  yield()
  return Steps.fire(aimed)
}

internal suspend fun leap(x: Long): Long {
  val crouched = Steps.crouch(x)
  yield()
  return Steps.jump(crouched)
}
