package dev.coro.internal.loop;

import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableSet;

/** The ways to get an iterator from a collection. */
public enum Opening {
  FORWARD,
  DESCENDING,
  LIST,
  /** Through its spliterator, which does not read ahead. */
  LIVE;

  /** Returns a new iterator, which is not tracked. The collection must have such a method. */
  public Iterator<?> open(Collection<?> source) {
    return switch (this) {
      case FORWARD -> source.iterator();
      case DESCENDING ->
          source instanceof Deque<?> deque
              ? deque.descendingIterator()
              : ((NavigableSet<?>) source).descendingIterator();
      case LIST -> ((List<?>) source).listIterator();
      case LIVE -> new LiveIterator(source.spliterator());
    };
  }
}
