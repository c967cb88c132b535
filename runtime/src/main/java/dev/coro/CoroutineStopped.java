package dev.coro;

import org.jspecify.annotations.Nullable;

/**
 * Thrown at the wait of a coroutine that is stopped, or at the {@code emit} of a generator that is
 * closed, so that its {@code finally} blocks run. It is an {@link Error} so that {@code catch
 * (Exception e)} lets it pass. If you catch it, throw it again: every further wait throws too.
 *
 * <p>It has no stack trace, which makes stopping cheap.
 */
public final class CoroutineStopped extends Error {
  private static final long serialVersionUID = 1;

  CoroutineStopped() {
    super("the coroutine is being stopped", null, true, false);
  }

  /** Returns what went wrong, given what left a coroutine: nothing, if that is just a stop. */
  static @Nullable Throwable failureIn(@Nullable Throwable thrown) {
    if (!(thrown instanceof CoroutineStopped)) {
      return thrown;
    }
    // Try-with-resources hangs the failures of close() on the stop.
    Throwable first = null;
    for (Throwable suppressed : thrown.getSuppressed()) {
      Throwable failure = failureIn(suppressed);
      if (first == null) {
        first = failure;
      } else if (failure != null && failure != first) {
        first.addSuppressed(failure);
      }
    }
    return first;
  }
}
