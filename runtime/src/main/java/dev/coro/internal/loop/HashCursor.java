package dev.coro.internal.loop;

import java.util.ArrayList;
import java.util.Collections;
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
public final class HashCursor extends Cursor {
  private static final int UNKNOWN = -1;

  /**
   * What changes as it goes. It names no entry, as a map that is loaded or rewound has new ones.
   *
   * @param places for each element as of the last change that it saw, where that is now, or -1
   * @param grown whether the table has another length than at the start
   */
  public record Progress(
      Iterator<?> rest,
      Iterator<?> witness,
      int index,
      boolean changed,
      boolean grown,
      List<Integer> places) {}

  private final Iterable<?> elements;

  /** Whether the links are a list of their own, and not the buckets of the table. */
  private final boolean linked;

  private int tableBits;

  /** The elements as of the last change. The one before {@link #index} is the current one. */
  private List<@Nullable Object> order = Collections.emptyList();

  private int index;
  private Iterator<?> rest = order.iterator();

  /** Stays behind {@link #rest}, so it always has a next element to fail on. */
  private Iterator<?> witness = rest;

  private boolean changed;

  /** Makes one that has no elements until it {@link #start starts} or {@link #resume resumes}. */
  public HashCursor(Iterable<?> elements, boolean linked) {
    this.elements = elements;
    this.linked = linked;
  }

  HashCursor start() {
    tableBits = linked ? 0 : tableBits(elements);
    order = snapshot(elements);
    rest = Iterators.of(elements);
    witness = Iterators.of(elements);
    return this;
  }

  public Iterable<?> elements() {
    return elements;
  }

  public boolean linked() {
    return linked;
  }

  @SuppressWarnings("IdentityHashMapUsage")
  public Progress progress() {
    Map<@Nullable Object, Integer> now = new IdentityHashMap<>();
    int place = 0;
    for (Object element : elements) {
      now.put(element, place++);
    }
    List<Integer> places = new ArrayList<>();
    order.forEach(element -> places.add(now.getOrDefault(element, UNKNOWN)));
    return new Progress(rest, witness, index, changed, hasGrown(), places);
  }

  /** The elements must be as they were when the progress was taken. */
  public void resume(Progress progress) {
    rest = progress.rest();
    witness = progress.witness();
    index = progress.index();
    changed = progress.changed();
    tableBits = linked || progress.grown() ? UNKNOWN : tableBits(elements);
    List<@Nullable Object> now = snapshot(elements);
    order = new ArrayList<>();
    for (int place : progress.places()) {
      order.add(place >= 0 && place < now.size() ? now.get(place) : new Object());
    }
  }

  private boolean hasGrown() {
    return !linked && tableBits(elements) != tableBits;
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
    if (hasGrown()) {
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
