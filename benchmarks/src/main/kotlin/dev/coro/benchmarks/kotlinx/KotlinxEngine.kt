package dev.coro.benchmarks.kotlinx

import dev.coro.benchmarks.work.Cast
import dev.coro.benchmarks.work.Engine
import dev.coro.benchmarks.work.Tally
import dev.coro.benchmarks.work.Workload
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.launch

/** Jobs in one scope. As in coro, each starts at once and fails alone. */
class KotlinxEngine(tally: Tally, size: Int) : Engine {
  private val dispatcher = FrameDispatcher(size)
  private val scope = CoroutineScope(SupervisorJob() + dispatcher)
  private val scripts =
      arrayOf(
          KotlinxKind0(tally),
          KotlinxKind1(tally),
          KotlinxKind2(tally),
          KotlinxKind3(tally),
          KotlinxKind4(tally),
          KotlinxKind5(tally),
          KotlinxKind6(tally),
          KotlinxKind7(tally),
      )

  override fun start(workload: Workload, id: Int) {
    val body = scripts[Cast.kind(id)].body(workload, Cast.seed(id), scripts[Cast.partner(id)])
    scope.launch(start = CoroutineStart.UNDISPATCHED, block = body)
  }

  override fun tick() = dispatcher.advance(Cast.FRAME_MILLIS)
}
