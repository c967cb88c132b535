package dev.coro;

/**
 * The wait of {@link Coroutines#waitSeconds}.
 *
 * @param seconds of the scope's scaled time
 */
public record WaitForSeconds(double seconds) implements Wait {
  /** Throws {@link IllegalArgumentException} for NaN. */
  public WaitForSeconds {
    Checks.number("seconds", seconds);
  }
}
