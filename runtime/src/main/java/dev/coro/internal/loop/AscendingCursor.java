package dev.coro.internal.loop;

import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/** Looks for each entry of a sorted map only after the action for the one before. */
public final class AscendingCursor<K> extends Cursor {
  private final NavigableMap<K, ?> map;

  /** The current entry's, or null before the first. */
  private @Nullable K key;

  public AscendingCursor(NavigableMap<K, ?> map) {
    this.map = map;
  }

  public NavigableMap<K, ?> map() {
    return map;
  }

  public @Nullable K progress() {
    return key;
  }

  public void resume(@Nullable K progress) {
    key = progress;
  }

  @Override
  public boolean advance() {
    Map.Entry<K, ?> entry = key == null ? map.firstEntry() : map.higherEntry(key);
    if (entry == null) {
      return false;
    }
    key = entry.getKey();
    current = entry;
    return true;
  }
}
