package dev.coro;

/** The body of a coroutine. Any lambda or method reference will do; it needs no mark. */
@FunctionalInterface
public interface Routine {
  /** Runs the body, which may wait. Called from a coroutine, this is a plain call. */
  @Yields
  void run() throws Exception;
}
