package dev.coro.internal.save.builtin;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Stands for an entry of a map that has been filled anew. It reads and writes the map while that
 * has its key, and after that keeps its last value, as the map's own entry would.
 */
final class TiedEntry implements Map.Entry<@Nullable Object, @Nullable Object> {
  final Object map;
  @Nullable Object lastValue;
  private final @Nullable Object key;

  TiedEntry(Object map, @Nullable Object key, @Nullable Object value) {
    this.map = map;
    this.key = key;
    this.lastValue = value;
  }

  boolean isInMap() {
    return plain().containsKey(key);
  }

  @Override
  public @Nullable Object getKey() {
    return key;
  }

  @Override
  public @Nullable Object getValue() {
    if (isInMap()) {
      lastValue = countsAccess() ? node().getValue() : plain().get(key);
    }
    return lastValue;
  }

  @Override
  public @Nullable Object setValue(@Nullable Object value) {
    Object before = lastValue;
    if (isInMap()) {
      before = countsAccess() ? node().setValue(value) : plain().put(key, value);
    }
    lastValue = value;
    return before;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Map.Entry<?, ?> entry
        && Objects.equals(key, entry.getKey())
        && Objects.equals(getValue(), entry.getValue());
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(key) ^ Objects.hashCode(getValue());
  }

  @Override
  public String toString() {
    return key + "=" + getValue();
  }

  @SuppressWarnings("unchecked") // The entry came out of this map.
  private Map<@Nullable Object, @Nullable Object> plain() {
    return map instanceof HashMap
        ? MapKind.plain(map)
        : (Map<@Nullable Object, @Nullable Object>) map;
  }

  /** Whether {@code get} and {@code put} would move the entry, which its own methods do not. */
  private boolean countsAccess() {
    return MapKind.isInAccessOrder((Map<?, ?>) map);
  }

  private Map.Entry<@Nullable Object, @Nullable Object> node() {
    return plain().entrySet().stream()
        .filter(node -> Objects.equals(node.getKey(), key))
        .findFirst()
        .orElseThrow();
  }
}
