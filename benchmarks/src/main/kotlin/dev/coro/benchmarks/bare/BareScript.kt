package dev.coro.benchmarks.bare

import dev.coro.benchmarks.work.Steps
import dev.coro.benchmarks.work.Tally
import dev.coro.benchmarks.work.Workload

internal typealias Body = suspend () -> Unit

/** One kind of coroutine. */
internal interface BareScript {
  fun body(workload: Workload, seed: Long, partner: BareScript): Body

  /** Waits once. This is the helper that is called through the interface. */
  suspend fun act(x: Long): Long

  /** The element type is nullable so that the box passes through, and is not made anew. */
  fun generator(seed: Long): Sequence<Long?>
}

internal suspend fun Frames.shoot(x: Long): Long {
  val aimed = Steps.aim(x)
  next()
  return Steps.fire(aimed)
}

internal suspend fun Frames.leap(x: Long): Long {
  val crouched = Steps.crouch(x)
  next()
  return Steps.jump(crouched)
}

internal fun scripts(tally: Tally, frames: Frames): Array<BareScript> =
    arrayOf(
        BareKind0(tally, frames),
        BareKind1(tally, frames),
        BareKind2(tally, frames),
        BareKind3(tally, frames),
        BareKind4(tally, frames),
        BareKind5(tally, frames),
        BareKind6(tally, frames),
        BareKind7(tally, frames),
    )
