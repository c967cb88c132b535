package dev.coro.internal.schedule;

import dev.coro.internal.frame.Traces;
import java.util.Objects;

/**
 * Forks children that are nested too deeply for the thread's stack. Their parent has suspended, but
 * counts as running, and goes on once they have taken their first steps. So the order of events is
 * that of plain recursion, with the groups for a stack.
 */
final class DeepForks {
  /** How many starts and stops may be under way on the thread's stack before this takes over. */
  static final int THRESHOLD = 32;

  /** The most groups whose children may be taking their first step at once. */
  static final int MAX_NESTING = 10_000;

  private DeepForks() {}

  /** Serves a task's {@link Requests#FORK}, and returns once it has been settled. */
  static void run(Runner runner, Task outermost) {
    ChildGroup group = forkingIn(outermost);
    int nesting = THRESHOLD;
    while (group != null) {
      Task ran = null;
      Throwable failure = null;
      try {
        if (nesting > MAX_NESTING) {
          throw overflow(group.parent);
        }
        ran = group.forkNext();
      } catch (RuntimeException | Error e) {
        runner.termination.cancelWait(group.parent);
        failure = e;
      }
      if (ran == null) {
        ran = group.parent;
        group = group.leaveStack();
        nesting--;
        runner.goOn(ran, failure);
      }
      if (!runner.settleUnlessForking(ran)) {
        group = forkingIn(ran).stackOn(group);
        nesting++;
      }
    }
  }

  private static ChildGroup forkingIn(Task task) {
    return (ChildGroup) Objects.requireNonNull(task.relations().delivery);
  }

  private static Error overflow(Task task) {
    Error error =
        new StackOverflowError(
            "more than "
                + MAX_NESTING
                + " calls of all, race or timeout are nested with no wait between them: is this a runaway recursion?");
    error.setStackTrace(Traces.places(task, Traces.MAX_LENGTH));
    return error;
  }
}
