package dev.coro.internal.schedule;

import org.jspecify.annotations.Nullable;

/** What the scheduler needs of the public types, which it cannot name. */
public interface Api {
  /** Returns a new task that is also its own handle. */
  Task newTask();

  /** Returns what a stopped task's wait throws. */
  Error newStop();

  boolean isStop(Throwable thrown);

  /** Returns what went wrong, given what left a task: nothing, if that is just a stop. */
  @Nullable Throwable failureIn(Throwable thrown);

  /** Returns whether a failure says that no wait at all can work, as when the agent is missing. */
  boolean isFatal(Throwable thrown);
}
