package dev.coro.internal.loop;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads each element only when it is asked for. A collection's own iterator would read ahead. */
final class LiveIterator implements Iterator<@Nullable Object>, Consumer<@Nullable Object> {
  private final Spliterator<?> rest;
  private boolean found;
  private @Nullable Object element;

  LiveIterator(Spliterator<?> rest) {
    this.rest = rest;
  }

  @Override
  public boolean hasNext() {
    found = found || rest.tryAdvance(this);
    return found;
  }

  @Override
  public @Nullable Object next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    found = false;
    return element;
  }

  @Override
  public void accept(@Nullable Object next) {
    element = next;
  }
}
