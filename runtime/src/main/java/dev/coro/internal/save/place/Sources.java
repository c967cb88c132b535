package dev.coro.internal.save.place;

import dev.coro.internal.loop.Opening;
import dev.coro.internal.loop.Tracked;
import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.jvm.SerialField;
import dev.coro.internal.save.jvm.Unoverridden;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the collection of a tracked iterator, without the overrides of a game's subclass. */
final class Sources {
  private static final Class<?> WRAPPER =
      Collections.unmodifiableCollection(new ArrayList<>()).getClass();
  private static final SerialField WRAPPED = new SerialField(WRAPPER, "c");

  private Sources() {}

  /** The collection inside any unmodifiable wrappers. */
  static Collection<?> base(Collection<?> source) {
    Collection<?> base = source;
    while (WRAPPER.isInstance(base)) {
      base = (Collection<?>) Objects.requireNonNull(WRAPPED.get(base));
    }
    return base;
  }

  static boolean isReadOnly(Collection<?> source) {
    return WRAPPER.isInstance(source);
  }

  static Map<?, ?> plain(Map<?, ?> map) {
    return (Map<?, ?>) Unoverridden.view(map, Map.class);
  }

  static Collection<?> plain(Collection<?> source, Opening opening) {
    if (!(source instanceof List)) {
      return source;
    }
    Class<?> face = opening == Opening.DESCENDING ? Deque.class : List.class;
    return (Collection<?>) Unoverridden.view(source, face);
  }

  static int size(Tracked<?> loop) {
    Collection<?> source = loop.source();
    return (source instanceof ArrayList ? plain(source, Opening.LIST) : source).size();
  }

  /** A new iterator of the sort that the loop began with. */
  static Iterator<?> open(Tracked<?> loop) {
    return loop.opening().open(plain(loop.source(), loop.opening()));
  }

  /** The elements in the order of a new loop. */
  static List<@Nullable Object> order(Tracked<?> loop) {
    List<@Nullable Object> all = new ArrayList<>();
    open(loop).forEachRemaining(all::add);
    return all;
  }

  /** Moves an iterator on, and returns the last element that it passes, if any. */
  static @Nullable Object skip(Iterator<?> iterator, int count) {
    Object last = null;
    for (int i = 0; i < count && iterator.hasNext(); i++) {
      last = iterator.next();
    }
    return last;
  }

  /** Removes the first element that is the {@link #same} as this one, if there is any. */
  static void removeSame(Collection<?> source, @Nullable Object element) {
    Iterator<?> all = source.iterator();
    while (all.hasNext()) {
      if (same(all.next(), element)) {
        all.remove();
        return;
      }
    }
  }

  /** Whether two are one object. Strings and boxes have no identity in a save. */
  @SuppressWarnings("ReferenceEquality")
  static boolean same(@Nullable Object one, @Nullable Object other) {
    return one == other || (one != null && Primitives.isValue(one.getClass()) && one.equals(other));
  }

  /** Whether a list has a run of the {@link #same} elements from an index on. */
  static boolean hasAt(List<?> all, int start, List<?> run) {
    if (start < 0 || start + run.size() > all.size()) {
      return false;
    }
    for (int i = 0; i < run.size(); i++) {
      if (!same(all.get(start + i), run.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** Whether an element stands just before an index, which is at most the size. */
  static boolean precedes(List<?> all, int index, @Nullable Object element) {
    return index > 0 && same(all.get(index - 1), element);
  }
}
