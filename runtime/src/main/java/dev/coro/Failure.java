package dev.coro;

import java.util.concurrent.CompletionException;

/** The exception that ended a coroutine. It goes to the error handler unless somebody takes it. */
final class Failure implements Parcel {
  final Throwable thrown;
  private final Coroutine<?> coroutine;
  private int claims;
  private boolean observed;

  Failure(Coroutine<?> coroutine, Throwable thrown) {
    this.coroutine = coroutine;
    this.thrown = thrown;
  }

  /** Throws an {@link Error}, and otherwise returns what {@code await} throws for a failure. */
  static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    return failure instanceof RuntimeException unchecked
        ? unchecked
        : new CompletionException(failure);
  }

  /** Counts one more who is about to take it. */
  void claim() {
    claims++;
  }

  RuntimeException observe() {
    observed = true;
    return unchecked(thrown);
  }

  @Override
  public void returnToSender(Runner runner) {
    claims--;
    reportUnlessClaimed(runner);
  }

  void reportUnlessClaimed(Runner runner) {
    if (claims == 0 && !observed) {
      observed = true;
      runner.callbacks.report(coroutine, thrown);
    }
  }
}
