package dev.coro;

import java.util.Objects;
import java.util.function.BooleanSupplier;

/**
 * The wait of {@link Coroutines#waitWhile}.
 *
 * @param condition ends the wait when it is false
 */
public record WaitWhile(BooleanSupplier condition) implements Wait {
  /** Throws {@link NullPointerException} for null. */
  public WaitWhile {
    Objects.requireNonNull(condition, "condition");
  }
}
