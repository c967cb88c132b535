package dev.coro.internal.loop;

import java.util.Spliterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads each element only after the action for the one before. An iterator would read ahead. */
final class LiveCursor extends Cursor implements Consumer<@Nullable Object> {
  private final Spliterator<?> rest;

  LiveCursor(Iterable<?> elements) {
    rest = elements.spliterator();
  }

  @Override
  public boolean advance() {
    return rest.tryAdvance(this);
  }

  @Override
  public void accept(@Nullable Object element) {
    current = element;
  }
}
