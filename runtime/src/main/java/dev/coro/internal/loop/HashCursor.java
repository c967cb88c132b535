package dev.coro.internal.loop;

import java.util.ConcurrentModificationException;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/**
 * Walks a view of a HashMap or LinkedHashMap. After an action that adds or removes, the JDK goes on
 * along the map's links, and throws only at the end. No iterator does that, so this finds its place
 * again in a new one. Where the place cannot be told, it throws at once.
 */
final class HashCursor extends Cursor {
  private static final int UNKNOWN = -1;

  private final Iterable<?> elements;

  /** Whether the links are a list of their own, and not the buckets of the table. */
  private final boolean linked;

  private final int tableBits;

  /** The elements as of the last change. The one before {@link #index} is the current one. */
  private List<@Nullable Object> order;

  private int index;
  private Iterator<?> rest;

  /** Stays behind {@link #rest}, so it always has a next element to fail on. */
  private Iterator<?> witness;

  private boolean changed;

  HashCursor(Iterable<?> elements, boolean linked) {
    this.elements = elements;
    this.linked = linked;
    tableBits = linked ? 0 : tableBits(elements);
    order = snapshot(elements);
    rest = Iterators.of(elements);
    witness = Iterators.of(elements);
  }

  @Override
  public boolean advance() {
    try {
      if (index > 0) {
        witness.next();
      }
    } catch (ConcurrentModificationException change) {
      if (!findPlace()) {
        throw change;
      }
      changed = true;
    }
    if (changed && !rest.hasNext()) {
      throw new ConcurrentModificationException();
    }
    index++;
    return takeFrom(rest);
  }

  /** Returns false if the walk ends here. A table that grows leaves the JDK's walk an empty one. */
  private boolean findPlace() {
    if (!linked && tableBits(elements) != tableBits) {
      return false;
    }
    List<@Nullable Object> now = snapshot(elements);
    index = nextIndexIn(now);
    order = now;
    rest = Iterators.of(elements);
    witness = Iterators.of(elements);
    for (int i = 0; i < index; i++) {
      rest.next();
    }
    return index != UNKNOWN;
  }

  /** A removed entry loses its links in the list, but still leads on through the table. */
  private int nextIndexIn(List<@Nullable Object> now) {
    Map<@Nullable Object, Integer> before = indexes(order);
    Map<@Nullable Object, Integer> after = indexes(now);
    int end = linked ? index : order.size();
    for (int old = index - 1; old < end; old++) {
      Object element = order.get(old);
      Integer found = after.get(element);
      if (found != null) {
        if (found == UNKNOWN || before.getOrDefault(element, UNKNOWN) == UNKNOWN) {
          return UNKNOWN;
        }
        return old < index ? found + 1 : found;
      }
    }
    return UNKNOWN;
  }

  /** A value that a map holds twice has no known index. */
  @SuppressWarnings("IdentityHashMapUsage")
  private static Map<@Nullable Object, Integer> indexes(List<@Nullable Object> all) {
    Map<@Nullable Object, Integer> indexes = new IdentityHashMap<>();
    for (int i = 0; i < all.size(); i++) {
      indexes.put(all.get(i), indexes.containsKey(all.get(i)) ? UNKNOWN : i);
    }
    return indexes;
  }

  /** Returns the logarithm of the table's length: each split halves a range of buckets. */
  private static int tableBits(Iterable<?> elements) {
    Spliterator<?> buckets = elements.spliterator();
    int bits = 0;
    while (buckets.trySplit() != null) {
      bits++;
    }
    return bits;
  }
}
