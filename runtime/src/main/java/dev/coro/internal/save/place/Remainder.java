package dev.coro.internal.save.place;

import dev.coro.internal.loop.Tracked.Move;
import dev.coro.internal.save.place.TablePlace.Role;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the keys of a {@link TablePlace}, in a table that now has another order. It looks up
 * their entries when it is first used, so that a load hashes nothing for it.
 */
final class Remainder extends Emulated {
  private final Role role;
  private final @Nullable Map<?, ?> map;
  private List<@Nullable Object> keys;
  private int index;
  private boolean filtered;
  private Move move;
  private @Nullable Object last;
  private @Nullable Map<@Nullable Object, Map.Entry<?, ?>> entries;

  Remainder(Collection<?> source, TablePlace place) {
    super(source);
    role = place.role();
    map = place.map();
    keys = place.keys();
    move = place.move();
    last = place.last();
  }

  @Override
  Place place() {
    check();
    return new TablePlace(role, map, move, last, keys.subList(index, keys.size()));
  }

  @Override
  public boolean hasNext() {
    if (role != Role.ELEMENTS && !filtered && !isStale()) {
      // A constant or a concurrent map may lack some of them by now.
      keys = new ArrayList<>(keys);
      keys.retainAll(findEntries().keySet());
      filtered = true;
    }
    return index < keys.size();
  }

  @Override
  public @Nullable Object next() {
    check();
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    last = keys.get(index++);
    move = Move.NEXT;
    return switch (role) {
      case ELEMENTS -> last;
      case ENTRIES -> lastEntry();
      case VALUES -> lastEntry().getValue();
    };
  }

  @Override
  public void remove() {
    if (move != Move.NEXT || Sources.isReadOnly(source)) {
      source.iterator().remove(); // Throws what the table's iterator would.
    }
    check();
    Collection<?> holder = map == null ? source : Sources.plain(map).keySet();
    if (role == Role.ENTRIES) {
      source.remove(lastEntryOrNull());
    } else if (!(holder instanceof Set) || !holder.remove(last)) {
      Sources.removeSame(holder, last); // It is a value, or its hash has changed.
    }
    move = Move.NONE;
    last = null;
    acceptChange();
  }

  private boolean isStale() {
    try {
      check();
      return false;
    } catch (ConcurrentModificationException changed) {
      return true;
    }
  }

  private Map.Entry<?, ?> lastEntry() {
    Map.Entry<?, ?> entry = lastEntryOrNull();
    if (entry == null) {
      throw new ConcurrentModificationException();
    }
    return entry;
  }

  /** An IdentityHashMap's entries stand for slots, whose keys move when one is removed. */
  private Map.@Nullable Entry<?, ?> lastEntryOrNull() {
    Map.Entry<?, ?> entry = entries == null ? null : entries.get(last);
    boolean moved =
        entry != null && TablePlace.isByIdentity(source) && !Sources.same(entry.getKey(), last);
    return entry == null || moved ? findEntries().get(last) : entry;
  }

  private Map<@Nullable Object, Map.Entry<?, ?>> findEntries() {
    Map<@Nullable Object, Map.Entry<?, ?>> found = newIndex();
    for (Object element : map == null ? source : Sources.plain(map).entrySet()) {
      Map.Entry<?, ?> entry = (Map.Entry<?, ?>) element;
      found.put(entry.getKey(), entry);
    }
    entries = found;
    return found;
  }

  @SuppressWarnings("IdentityHashMapUsage")
  private Map<@Nullable Object, Map.Entry<?, ?>> newIndex() {
    return TablePlace.isByIdentity(source) ? new IdentityHashMap<>() : new HashMap<>();
  }
}
