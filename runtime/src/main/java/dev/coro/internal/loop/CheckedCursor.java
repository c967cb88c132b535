package dev.coro.internal.loop;

import java.util.Iterator;

/** Throws after any action that adds or removes, even where another cursor would just end. */
final class CheckedCursor extends Cursor {
  private final Cursor unchecked;

  /** Stays one element behind, so it has a next one to fail on, unless weak keys have gone. */
  private final Iterator<?> witness;

  /** Asked before the action, as a list that shrinks would deny it afterwards. */
  private boolean witnessHasNext;

  CheckedCursor(Iterable<?> elements, Cursor unchecked) {
    this.unchecked = unchecked;
    witness = Iterators.of(elements);
  }

  @Override
  public boolean advance() {
    if (witnessHasNext) {
      witness.next();
    }
    witnessHasNext = witness.hasNext();
    boolean found = unchecked.advance();
    current = unchecked.current;
    return found;
  }
}
