package dev.coro.internal.loop;

import java.util.Collection;
import java.util.Iterator;
import java.util.ListIterator;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One of the JDK's iterators, with what that will not tell: its collection, and how far it has
 * come. Every call goes to the iterator, which a save or a rewind may {@link #resume replace}.
 */
public class Tracked<E extends @Nullable Object> implements Iterator<E> {
  /** The move that gave the element which {@code remove} and {@code set} would act on. */
  public enum Move {
    NONE,
    NEXT,
    PREVIOUS
  }

  private final Collection<?> source;
  private final Opening opening;
  private final Class<?> original;

  /** Whether the iterator is a tree's, which at its end hides a change from all but remove. */
  private final boolean ofTree;

  private @Nullable Iterator<?> endWitness;
  private @Nullable Object last;
  Iterator<E> inner;
  int passed;
  Move move = Move.NONE;

  Tracked(Collection<?> source, Opening opening, Iterator<E> inner) {
    this.source = source;
    this.opening = opening;
    this.inner = inner;
    original = inner.getClass();
    ofTree = original.getName().startsWith("java.util.TreeMap$");
  }

  /** Tracks an unused iterator, whatever its class. */
  public static <E extends @Nullable Object> Tracked<E> of(
      Collection<?> source, Opening opening, Iterator<E> fresh) {
    return fresh instanceof ListIterator<E> inList
        ? new TrackedInList<>(source, opening, inList)
        : new Tracked<>(source, opening, fresh);
  }

  @Override
  public final boolean hasNext() {
    return inner.hasNext();
  }

  @Override
  public final E next() {
    E element = inner.next();
    pass(element);
    watchEnd();
    return element;
  }

  @Override
  public final void remove() {
    inner.remove();
    if (move == Move.NEXT) {
      passed--;
    }
    move = Move.NONE;
    last = null;
  }

  @Override
  public final void forEachRemaining(Consumer<? super E> action) {
    Objects.requireNonNull(action);
    inner.forEachRemaining(
        element -> {
          pass(element);
          action.accept(element);
        });
    watchEnd();
  }

  public final Collection<?> source() {
    return source;
  }

  public final Opening opening() {
    return opening;
  }

  /** The class of the iterator that it began with. */
  public final Class<?> original() {
    return original;
  }

  /** The iterator. Whoever moves it must {@link #resume} with another. */
  public final Iterator<?> inner() {
    return inner;
  }

  /** How many elements lie behind it, if only it has changed the collection. */
  public final int passed() {
    return passed;
  }

  public final Move move() {
    return move;
  }

  /** What {@code next} gave, while that is the {@link #move}. */
  public final @Nullable Object last() {
    return last;
  }

  /** For a tree, an iterator that is as old as the arrival at the last element; else null. */
  public final @Nullable Iterator<?> endWitness() {
    return endWitness;
  }

  /** Goes on with another iterator, which must be a ListIterator if this is one. */
  @SuppressWarnings("unchecked") // It has the elements of the same collection.
  public final void resume(Iterator<?> inner, int passed, Move move, @Nullable Object last) {
    this.inner = (Iterator<E>) inner;
    this.passed = passed;
    this.move = move;
    this.last = last;
    endWitness = null;
    watchEnd();
  }

  private void pass(E element) {
    passed++;
    move = Move.NEXT;
    last = element;
  }

  private void watchEnd() {
    if (ofTree && endWitness == null && !inner.hasNext()) {
      endWitness = source.iterator();
    }
  }
}
