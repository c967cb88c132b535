package dev.coro.internal.save.place;

import dev.coro.internal.loop.Opening;
import dev.coro.internal.loop.Tracked;
import dev.coro.internal.loop.Tracked.Move;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fails as the JDK's iterator does after a change. Each shape has its own order of checks. */
final class StaleIterator implements ListIterator<@Nullable Object> {
  private final Tracked<?> loop;
  private final Stale place;

  StaleIterator(Tracked<?> loop, Stale place) {
    this.loop = loop;
    this.place = place;
  }

  Stale place() {
    return place;
  }

  @Override
  public boolean hasNext() {
    if (place.shape() == Shape.LIST) {
      return place.passed() != Sources.size(loop);
    }
    boolean bySize = place.shape() == Shape.HEAP || isUpLinkedList();
    return bySize ? isBeforeEnd() : place.more();
  }

  @Override
  public Object next() {
    if (place.shape() == Shape.TREE && !place.more()) {
      throw new NoSuchElementException();
    }
    throw new ConcurrentModificationException();
  }

  @Override
  public void forEachRemaining(Consumer<? super @Nullable Object> action) {
    boolean more = Sources.base(loop.source()) instanceof ArrayList ? isBeforeEnd() : hasNext();
    if (more || isUpLinkedList()) {
      throw new ConcurrentModificationException();
    }
  }

  @Override
  public boolean hasPrevious() {
    return place.passed() > 0;
  }

  @Override
  public Object previous() {
    throw new ConcurrentModificationException();
  }

  @Override
  public int nextIndex() {
    return place.passed();
  }

  @Override
  public int previousIndex() {
    return place.passed() - 1;
  }

  @Override
  public void remove() {
    throw failure(place.shape() != Shape.LINKED_LIST && place.shape() != Shape.HEAP);
  }

  @Override
  public void set(@Nullable Object element) {
    throw failure(true);
  }

  @Override
  public void add(@Nullable Object element) {
    throw failure(false);
  }

  private RuntimeException failure(boolean checksMoveFirst) {
    if (Sources.isReadOnly(loop.source())) {
      return new UnsupportedOperationException();
    }
    return checksMoveFirst && place.move() == Move.NONE
        ? new IllegalStateException()
        : new ConcurrentModificationException();
  }

  private boolean isBeforeEnd() {
    return place.passed() < Sources.size(loop);
  }

  private boolean isUpLinkedList() {
    return place.shape() == Shape.LINKED_LIST && loop.opening() != Opening.DESCENDING;
  }
}
