package dev.coro;

import java.util.Objects;
import java.util.function.BooleanSupplier;

/**
 * The wait of {@link Coroutines#waitUntil}.
 *
 * @param condition ends the wait when it is true
 */
public record WaitUntil(BooleanSupplier condition) implements Wait {
  /** Throws {@link NullPointerException} for null. */
  public WaitUntil {
    Objects.requireNonNull(condition, "condition");
  }
}
