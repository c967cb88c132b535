package dev.coro.internal.schedule;

import dev.coro.internal.frame.BuiltInCall;

/**
 * A wait that has something to do once a frame, such as testing a condition. It is the task's
 * innermost saved call, so the program's own calls are resumed only when it is over.
 */
public abstract class EachFrameCall extends BuiltInCall {
  protected EachFrameCall() {}

  protected abstract WaitKind kind();
}
