package dev.coro.internal.schedule;

/**
 * What a task suspends with. The {@link Runner} acts on it once all of the task's calls have been
 * saved, so no queue is changed deep in the program's stack.
 */
public final class Requests {
  // To be queued for a step: one more than its number.
  public static final int NEXT_FRAME = Steps.UPDATE + 1;
  public static final int NEXT_FIXED_STEP = Steps.FIXED + 1;
  public static final int END_OF_FRAME = Steps.END + 1;

  /** To stay in the {@link Awaitable} that it has joined. */
  public static final int JOINED = 10;

  /** To sleep as {@link RunQueues#sleep} has noted. If it has joined something, for a time-out. */
  static final int SLEEP = 11;

  /** To have the children of its {@link ChildGroup} forked from a shallower stack. */
  static final int FORK = 12;

  /** To go on at once. Woven code takes it that some waits suspend, even when they are late. */
  static final int AT_ONCE = 13;

  private Requests() {}
}
