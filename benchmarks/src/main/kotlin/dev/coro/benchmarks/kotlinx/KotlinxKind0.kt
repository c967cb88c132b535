package dev.coro.benchmarks.kotlinx

import dev.coro.benchmarks.work.Cast
import dev.coro.benchmarks.work.Engine
import dev.coro.benchmarks.work.Steps
import dev.coro.benchmarks.work.Tally
import dev.coro.benchmarks.work.Workload
import kotlinx.coroutines.delay
import kotlinx.coroutines.yield

/** The bodies of one kind. The build makes the other seven from this file: see [Engine]. */
internal class KotlinxKind0(private val tally: Tally) : KotlinxScript {
  override fun body(workload: Workload, seed: Long, partner: KotlinxScript): Body =
      when (workload) {
        Workload.FLAT -> flat(seed)
        Workload.DEEP -> deep(seed)
        Workload.HELPER -> helper(seed)
        Workload.INTERFACE -> throughInterface(seed, partner)
        Workload.TWO_HELPERS -> twoHelpers(seed)
        Workload.SPAWN -> once(seed)
        Workload.TIMED -> timed(seed)
        else -> throw IllegalArgumentException("No body for $workload")
      }

  override suspend fun act(x: Long): Long {
    val begun = Steps.ofKind0(x, 1)
    yield()
    return Steps.ofKind0(begun, 2)
  }

  private fun flat(seed: Long): Body = {
    var x = seed
    var n = 0
    while (true) {
      yield()
      x = Steps.ofKind0(x, n++)
      tally.add(x)
    }
  }

  private fun deep(seed: Long): Body = { descend(seed, Cast.DEPTH) }

  private fun helper(seed: Long): Body = {
    var x = seed
    var n = 0
    while (true) {
      x = Steps.ofKind0(shoot(x), n++)
      tally.add(x)
    }
  }

  private fun throughInterface(seed: Long, partner: KotlinxScript): Body = {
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
      x = Steps.ofKind0(shoot(x), n)
      tally.add(x)
      x = Steps.ofKind0(leap(x), n++)
      tally.add(x)
    }
  }

  private fun once(seed: Long): Body = {
    val x = Steps.ofKind0(seed, 0)
    yield()
    tally.add(Steps.ofKind0(x, 1))
  }

  private fun timed(seed: Long): Body = {
    var x = seed
    var n = 0
    while (true) {
      delay(Steps.millis(x).toLong())
      x = Steps.ofKind0(x, n++)
      tally.add(x)
    }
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
      yield()
      x = Steps.ofKind0(x, n++)
      tally.add(x)
    }
  }
}
