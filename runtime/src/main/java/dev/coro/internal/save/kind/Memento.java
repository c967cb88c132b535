package dev.coro.internal.save.kind;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The state that one object had, which can be put back in place any number of times. */
@FunctionalInterface
public interface Memento {
  /**
   * Puts the state back.
   *
   * @param current gives what to store in place of a remembered reference. That is the same object,
   *     but for an entry of a map, which may have lost its tie to the map when that was refilled.
   */
  void restore(UnaryOperator<@Nullable Object> current);

  /** For a keyed kind: runs once all keyed objects are restored, as a key may be one of them. */
  default void settle(UnaryOperator<@Nullable Object> current) {}
}
