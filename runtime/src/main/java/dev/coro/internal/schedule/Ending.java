package dev.coro.internal.schedule;

import org.jspecify.annotations.Nullable;

/**
 * All that is left of a task that has ended.
 *
 * @param value its result, or its failure
 * @param observed whether a failure has been thrown to somebody, or reported
 */
public record Ending(long id, String name, How how, @Nullable Object value, boolean observed) {
  public enum How {
    COMPLETED,
    FAILED,
    STOPPED
  }

  /** Returns null if the task is live. */
  public static @Nullable Ending of(Task task) {
    if (task.isLive()) {
      return null;
    }
    How how =
        switch (task.status) {
          case Task.COMPLETED -> How.COMPLETED;
          case Task.FAILED -> How.FAILED;
          default -> How.STOPPED;
        };
    return new Ending(task.id, task.name, how, task.resultOrNull(), task.is(Task.OBSERVED));
  }

  /** Returns a task that counts as stopped until it is installed, or given another ending. */
  public static Task blank(Runner runner) {
    Task task = runner.api.newTask();
    task.status = Task.STOPPED;
    return task;
  }

  /** Takes a task that is not live. Those who claim its failure do so as they are installed. */
  public void giveTo(Task task) {
    task.id = id;
    task.name = name;
    task.flags = how == How.STOPPED ? Task.STOPPING : Task.HAS_RESULT;
    task.end(value, how == How.FAILED ? (Throwable) value : null);
    if (observed) {
      task.flags |= Task.OBSERVED;
    }
  }
}
