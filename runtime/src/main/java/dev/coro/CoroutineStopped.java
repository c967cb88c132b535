package dev.coro;

/**
 * Thrown at the wait of a coroutine that is stopped, or at the {@code emit} of a generator that is
 * closed, so that its {@code finally} blocks run. It is an {@link Error} so that {@code catch
 * (Exception e)} lets it pass. If you catch it, throw it again: every further wait throws too.
 *
 * <p>It has no stack trace, which makes stopping cheap.
 */
public final class CoroutineStopped extends Error {
  private static final long serialVersionUID = 1;

  CoroutineStopped(boolean takesSuppressed) {
    super("the coroutine is being stopped", null, takesSuppressed, false);
  }
}
