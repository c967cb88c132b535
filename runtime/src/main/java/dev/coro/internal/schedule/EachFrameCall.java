package dev.coro.internal.schedule;

import dev.coro.internal.frame.BuiltInCall;

/**
 * A wait that has something to do once a frame, such as testing a condition. It is the task's
 * innermost saved call, so the program's own calls are resumed only when it is over.
 */
public abstract class EachFrameCall extends BuiltInCall {
  protected EachFrameCall() {}

  protected abstract WaitKind kind();

  /**
   * Resumes a {@linkplain SteadyCalls steady} call. It may go on to those of its own class in the
   * next slots, with {@link Runner#callAfter} and {@link Runner#takeTurn}: a loop that knows their
   * class is several times quicker than the scheduler's. Only the first may suspend a further call.
   *
   * @return true, with no request left, if the last that it has resumed just wants the next frame
   */
  protected boolean goesOn(Runner runner, int slot) throws Throwable {
    resume(runner);
    return false;
  }
}
