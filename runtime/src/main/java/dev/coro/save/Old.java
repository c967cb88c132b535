package dev.coro.save;

import org.jspecify.annotations.Nullable;

/** The fields of an object, or the locals of a call, as they were saved and by their old names. */
public interface Old {
  /** Returns whether the save has a value of this name. */
  boolean has(String name);

  /**
   * Returns a value, boxed if it is primitive.
   *
   * @throws IllegalArgumentException if the save has none of this name
   */
  @Nullable Object get(String name);
}
