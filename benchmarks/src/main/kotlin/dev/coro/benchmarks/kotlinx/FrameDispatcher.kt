package dev.coro.benchmarks.kotlinx

import java.util.PriorityQueue
import kotlin.coroutines.CoroutineContext
import kotlinx.coroutines.CancellableContinuation
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.Delay
import kotlinx.coroutines.ExperimentalCoroutinesApi
import kotlinx.coroutines.InternalCoroutinesApi

/**
 * A dispatcher for one thread, with no locks, on which `yield` waits for the next frame and `delay`
 * follows virtual time. It is leaner than the scheduler of kotlinx-coroutines-test, and resumes a
 * sleeper without a second trip through the queue.
 */
@OptIn(InternalCoroutinesApi::class, ExperimentalCoroutinesApi::class)
internal class FrameDispatcher(size: Int) : CoroutineDispatcher(), Delay {
  private class Sleeper(val deadline: Long, val continuation: CancellableContinuation<Unit>) :
      Comparable<Sleeper> {
    override fun compareTo(other: Sleeper) = deadline.compareTo(other.deadline)
  }

  private val queue = arrayOfNulls<Runnable>(size)
  private val sleepers = PriorityQueue<Sleeper>()
  private var count = 0
  private var now = 0L

  override fun dispatch(context: CoroutineContext, block: Runnable) {
    // The queue is refilled in place. Not storing the same task again spares the write barrier.
    if (queue[count] !== block) queue[count] = block
    count++
  }

  override fun scheduleResumeAfterDelay(
      timeMillis: Long,
      continuation: CancellableContinuation<Unit>,
  ) {
    sleepers.add(Sleeper(now + timeMillis, continuation))
  }

  fun advance(millis: Int) {
    now += millis
    val due = count
    count = 0
    for (i in 0 until due) queue[i]!!.run()
    queue.fill(null, count, due)
    while (sleepers.isNotEmpty() && sleepers.peek().deadline <= now) {
      with(sleepers.poll().continuation) { resumeUndispatched(Unit) }
    }
  }
}
