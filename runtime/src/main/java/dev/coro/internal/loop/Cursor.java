package dev.coro.internal.loop;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The place of a {@code forEach} in its collection. It never waits.
 *
 * <p>Each subclass shows a save what it is made of, and what has changed since. That leaves out the
 * current element, which the action has been given by then.
 */
public abstract class Cursor {
  /** The element for the action. */
  @Nullable Object current;

  Cursor() {}

  /**
   * Does what the JDK's method does between two actions, or before the first or after the last.
   *
   * @return whether there is a {@link #current} element
   */
  public abstract boolean advance();

  public final @Nullable Object current() {
    return current;
  }

  /** Makes an iterator's next element the current one, if it has one. */
  final boolean takeFrom(Iterator<?> rest) {
    boolean found = rest.hasNext();
    current = found ? rest.next() : null;
    return found;
  }

  /** Returns the elements as they are now. It asks a collection for nothing but an iterator. */
  static List<@Nullable Object> snapshot(Iterable<?> elements) {
    List<@Nullable Object> all = new ArrayList<>();
    for (Object element : elements) {
      all.add(element);
    }
    return all;
  }
}
