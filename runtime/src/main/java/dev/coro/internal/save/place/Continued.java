package dev.coro.internal.save.place;

import dev.coro.internal.loop.Tracked;
import java.util.Iterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A new iterator that has skipped to a place, and must not remove the element that it skipped last.
 */
class Continued implements Iterator<@Nullable Object> {
  private final Iterator<?> inner;

  /** What {@code remove} does until the iterator has moved, or null if that is the usual. */
  private @Nullable Runnable removal;

  Continued(Iterator<?> inner, @Nullable Runnable removal) {
    this.inner = inner;
    this.removal = removal;
  }

  /** Throws what the loop's iterator does when it has nothing to remove. */
  static Runnable refusal(Tracked<?> loop) {
    return Sources.open(loop)::remove;
  }

  @Override
  public boolean hasNext() {
    return inner.hasNext();
  }

  @Override
  public @Nullable Object next() {
    Object element = inner.next();
    removal = null;
    return element;
  }

  @Override
  public final void remove() {
    if (removal == null) {
      inner.remove();
      return;
    }
    removal.run();
    removal =
        () -> {
          throw new IllegalStateException();
        };
  }

  @Override
  public void forEachRemaining(Consumer<? super @Nullable Object> action) {
    inner.forEachRemaining(
        element -> {
          removal = null;
          action.accept(element);
        });
  }
}
