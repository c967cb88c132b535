package dev.coro;

/**
 * The wait of {@link Coroutines#waitFrames}.
 *
 * @param frames not negative
 */
public record WaitForFrames(int frames) implements Wait {
  /** Throws {@link IllegalArgumentException} for a negative count. */
  public WaitForFrames {
    Checks.frames(frames);
  }
}
