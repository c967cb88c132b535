package dev.coro.save;

import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The saved fields of one object. */
record OldFields(Map<String, @Nullable Object> saved) implements Old {
  @Override
  public boolean has(String name) {
    return saved.containsKey(name);
  }

  @Override
  public @Nullable Object get(String name) {
    if (!has(name)) {
      throw new IllegalArgumentException(
          "the save has no field " + name + ", only " + new TreeSet<>(saved.keySet()));
    }
    return saved.get(name);
  }
}
