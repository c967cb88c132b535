package dev.coro.internal.schedule;

import java.util.concurrent.CompletionException;

/**
 * Sees to it that a task's failure goes to the error handler unless somebody takes it. This
 * allocates nothing, so it also works when the failure is a lack of memory.
 */
public final class Failures {
  private Failures() {}

  /** Throws an {@link Error}, and otherwise returns what {@code await} throws for a failure. */
  public static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    return failure instanceof RuntimeException unchecked
        ? unchecked
        : new CompletionException(failure);
  }

  /** Counts one more who is about to take it. */
  static void claim(Task failed) {
    failed.addClaims(1);
  }

  static RuntimeException observe(Task failed) {
    failed.flags |= Task.OBSERVED;
    return unchecked(failed.failure());
  }

  /** Is called for one who has claimed it, and will not take it after all. */
  static void renounce(Task failed, Callbacks callbacks) {
    failed.addClaims(-1);
    reportUnlessClaimed(failed, callbacks);
  }

  static void reportUnlessClaimed(Task failed, Callbacks callbacks) {
    if (failed.claims() == 0 && !failed.is(Task.OBSERVED)) {
      failed.flags |= Task.OBSERVED;
      callbacks.report(failed, failed.failure());
    }
  }
}
