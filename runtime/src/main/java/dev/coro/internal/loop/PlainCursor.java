package dev.coro.internal.loop;

import java.util.Iterator;

/** Walks as a {@code for} loop does. */
final class PlainCursor extends Cursor {
  private final Iterator<?> rest;

  PlainCursor(Iterable<?> elements) {
    rest = Iterators.of(elements);
  }

  @Override
  public boolean advance() {
    return takeFrom(rest);
  }
}
