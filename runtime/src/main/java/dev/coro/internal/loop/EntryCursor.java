package dev.coro.internal.loop;

import java.util.ConcurrentModificationException;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The place of a {@code forEach} in its map: a cursor over the entries, and the current one's
 * parts.
 */
public final class EntryCursor {
  private final Cursor entries;

  /** Whether an entry that has just left the map is passed over, or is an error. */
  private final boolean skipsRemoved;

  private @Nullable Object key;
  private @Nullable Object value;

  public EntryCursor(Cursor entries, boolean skipsRemoved) {
    this.entries = entries;
    this.skipsRemoved = skipsRemoved;
  }

  public Cursor entries() {
    return entries;
  }

  public boolean skipsRemoved() {
    return skipsRemoved;
  }

  /** See {@link Cursor#advance}. */
  public boolean advance() {
    while (entries.advance()) {
      Map.Entry<?, ?> entry = (Map.Entry<?, ?>) Objects.requireNonNull(entries.current);
      try {
        key = entry.getKey();
        value = entry.getValue();
        return true;
      } catch (IllegalStateException removed) {
        if (!skipsRemoved) {
          throw new ConcurrentModificationException(removed);
        }
      }
    }
    return false;
  }

  public @Nullable Object key() {
    return key;
  }

  public @Nullable Object value() {
    return value;
  }
}
