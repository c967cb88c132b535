package dev.coro.benchmarks.bare

import dev.coro.benchmarks.work.Cast
import dev.coro.benchmarks.work.Engine
import dev.coro.benchmarks.work.Steps
import dev.coro.benchmarks.work.Tally
import dev.coro.benchmarks.work.Workload

/** The bodies of one kind. The build makes the other seven from this file: see [Engine]. */
internal class BareKind0(private val tally: Tally, private val frames: Frames) : BareScript {
  override fun body(workload: Workload, seed: Long, partner: BareScript): Body =
      when (workload) {
        Workload.FLAT -> flat(seed)
        Workload.DEEP -> deep(seed)
        Workload.HELPER -> helper(seed)
        Workload.INTERFACE -> throughInterface(seed, partner)
        Workload.TWO_HELPERS -> twoHelpers(seed)
        Workload.SPAWN -> once(seed)
        else -> throw IllegalArgumentException("No body for $workload")
      }

  override suspend fun act(x: Long): Long {
    val begun = Steps.ofKind0(x, 1)
    frames.next()
    return Steps.ofKind0(begun, 2)
  }

  override fun generator(seed: Long): Sequence<Long?> = sequence {
    var x = seed
    var n = 0
    while (true) {
      x = Steps.ofKind0(x, n++)
      yield(Steps.element(x))
    }
  }

  private fun flat(seed: Long): Body = {
    var x = seed
    var n = 0
    while (true) {
      frames.next()
      x = Steps.ofKind0(x, n++)
      tally.add(x)
    }
  }

  private fun deep(seed: Long): Body = { descend(seed, Cast.DEPTH) }

  private fun helper(seed: Long): Body = {
    var x = seed
    var n = 0
    while (true) {
      x = Steps.ofKind0(frames.shoot(x), n++)
      tally.add(x)
    }
  }

  private fun throughInterface(seed: Long, partner: BareScript): Body = {
    var x = seed
    var n = 0
    while (true) {
      x = Steps.ofKind0(partner.act(x), n++)
      tally.add(x)
    }
  }

  private fun twoHelpers(seed: Long): Body = {
    var x = seed
    var n = 0
    while (true) {
      x = Steps.ofKind0(frames.shoot(x), n)
      tally.add(x)
      x = Steps.ofKind0(frames.leap(x), n++)
      tally.add(x)
    }
  }

  private fun once(seed: Long): Body = {
    val x = Steps.ofKind0(seed, 0)
    frames.next()
    tally.add(Steps.ofKind0(x, 1))
  }

  private suspend fun descend(seed: Long, depth: Int) {
    if (depth > 1) {
      descend(seed, depth - 1)
      tally.add(depth.toLong()) // Keeps the call from being a tail call.
      return
    }

    var x = seed
    var n = 0
    while (true) {
      frames.next()
      x = Steps.ofKind0(x, n++)
      tally.add(x)
    }
  }
}
