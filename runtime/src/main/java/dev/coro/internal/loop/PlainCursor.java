package dev.coro.internal.loop;

import java.util.Iterator;

/** Walks as a {@code for} loop does. */
public final class PlainCursor extends Cursor {
  private final Iterator<?> rest;

  public PlainCursor(Iterator<?> rest) {
    this.rest = rest;
  }

  public Iterator<?> rest() {
    return rest;
  }

  @Override
  public boolean advance() {
    return takeFrom(rest);
  }
}
