package dev.coro.benchmarks.bare

import dev.coro.benchmarks.work.Cast
import dev.coro.benchmarks.work.Engine
import dev.coro.benchmarks.work.Tally
import dev.coro.benchmarks.work.Workload

/** The standard library's `sequence`, stepped through its iterator. */
class BareSequences(private val tally: Tally, size: Int) : Engine {
  private val scripts = scripts(tally, Frames(0))
  private val generators = ArrayList<Iterator<Long?>>(size)

  override fun start(workload: Workload, id: Int) {
    generators.add(scripts[id % Cast.KINDS].generator(Cast.seed(id)).iterator())
  }

  override fun tick() {
    for (generator in generators) {
      var i = 0
      while (i++ < Cast.ELEMENTS && generator.hasNext()) tally.add(generator.next()!!)
    }
  }
}
