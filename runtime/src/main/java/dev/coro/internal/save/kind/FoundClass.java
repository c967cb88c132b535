package dev.coro.internal.save.kind;

import org.jspecify.annotations.Nullable;

/**
 * What has become of an anonymous or local class.
 *
 * @param type null if it is gone
 * @param place the method that made it, as {@code a.B#m}, or else the class around it
 */
public record FoundClass(@Nullable Class<?> type, String place) {
  /** Says why there is no type. */
  public String problem() {
    return "an anonymous or local class in "
        + place
        + " has been removed, or both it and the code round it have changed";
  }
}
