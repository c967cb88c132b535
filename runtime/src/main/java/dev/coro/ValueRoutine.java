package dev.coro;

import org.jspecify.annotations.Nullable;

/** The body of a coroutine that has a result. */
@FunctionalInterface
public interface ValueRoutine<T extends @Nullable Object> {
  /** Runs the body, which may wait, and returns its result. */
  @Yields
  T call() throws Exception;
}
