package dev.coro.benchmarks.bare

import kotlin.coroutines.Continuation
import kotlin.coroutines.intrinsics.COROUTINE_SUSPENDED
import kotlin.coroutines.intrinsics.suspendCoroutineUninterceptedOrReturn
import kotlin.coroutines.resume

/** The continuations that wait for the next frame, in one array that is refilled in place. */
internal class Frames(size: Int) {
  private val waiting = arrayOfNulls<Continuation<Unit>>(size)
  private var count = 0

  // Not inline: the caller would then store this object in its continuation at every wait.
  suspend fun next(): Unit = suspendCoroutineUninterceptedOrReturn {
    park(it)
    COROUTINE_SUSPENDED
  }

  private fun park(continuation: Continuation<Unit>) {
    // A loop parks the same object in the same slot. Not storing it again spares the write barrier.
    if (waiting[count] !== continuation) waiting[count] = continuation
    count++
  }

  fun resumeAll() {
    val due = count
    count = 0
    for (i in 0 until due) waiting[i]!!.resume(Unit)
    waiting.fill(null, count, due)
  }
}
