package dev.coro.internal.schedule;

/** What a task waits for. */
public enum WaitKind {
  /** It is running. */
  NOTHING,

  /** Its wait is over, and it has not been resumed yet. */
  TURN,

  FIRST_STEP,
  NEXT_FRAME,
  FIXED_STEP,
  END_OF_FRAME,
  SCALED_TIME,
  REAL_TIME,
  FRAMES,
  CONDITION,
  CUSTOM_WAIT,
  TWEEN,
  FUTURE,
  SIGNAL,
  MAIL,
  SUBSCRIPTION,
  CALLBACK,
  TASK,
  CHILDREN
}
