package dev.coro;

/** A wait of your own. It always takes at least one frame. If it keeps state, make one per use. */
@FunctionalInterface
public non-sealed interface CustomWait extends Wait {
  /**
   * Is called once a frame, from the next frame on, at the coroutine's turn. It cannot wait, and is
   * not told if the coroutine is stopped. What it throws is thrown from the wait.
   *
   * @param deltaTime the scope's scaled delta
   * @return true to end the wait
   */
  boolean tick(double deltaTime);
}
