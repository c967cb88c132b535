package dev.coro;

/**
 * The wait of {@link Coroutines#waitSecondsRealtime}.
 *
 * @param seconds of unscaled time
 */
public record WaitForSecondsRealtime(double seconds) implements Wait {
  /** Throws {@link IllegalArgumentException} for NaN. */
  public WaitForSecondsRealtime {
    Checks.number("seconds", seconds);
  }
}
