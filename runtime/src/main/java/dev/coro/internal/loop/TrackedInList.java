package dev.coro.internal.loop;

import java.util.Collection;
import java.util.ListIterator;
import org.jspecify.annotations.Nullable;

/** A tracked iterator that is a ListIterator, as the one inside it is. */
final class TrackedInList<E extends @Nullable Object> extends Tracked<E>
    implements ListIterator<E> {
  TrackedInList(Collection<?> source, Opening opening, ListIterator<E> inner) {
    super(source, opening, inner);
    // That of List.of().iterator() is one only by its class, and refuses the question.
    passed = opening == Opening.LIST ? inner.nextIndex() : 0;
  }

  @Override
  public boolean hasPrevious() {
    return inList().hasPrevious();
  }

  @Override
  public E previous() {
    E element = inList().previous();
    passed--;
    move = Move.PREVIOUS;
    return element;
  }

  @Override
  public int nextIndex() {
    return inList().nextIndex();
  }

  @Override
  public int previousIndex() {
    return inList().previousIndex();
  }

  @Override
  public void set(E element) {
    inList().set(element);
  }

  @Override
  public void add(E element) {
    inList().add(element);
    passed++;
    move = Move.NONE;
  }

  private ListIterator<E> inList() {
    return (ListIterator<E>) inner;
  }
}
