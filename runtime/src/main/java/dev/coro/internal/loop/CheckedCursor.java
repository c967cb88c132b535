package dev.coro.internal.loop;

import java.util.Iterator;

/** Throws after any action that adds or removes, even where another cursor would just end. */
public final class CheckedCursor extends Cursor {
  private final Iterator<?> rest;

  /** Stays one element behind, so it has a next one to fail on, unless weak keys have gone. */
  private final Iterator<?> witness;

  /** Asked before the action, as a list that shrinks would deny it afterwards. */
  private boolean witnessHasNext;

  public CheckedCursor(Iterator<?> rest, Iterator<?> witness) {
    this.rest = rest;
    this.witness = witness;
  }

  public Iterator<?> rest() {
    return rest;
  }

  public Iterator<?> witness() {
    return witness;
  }

  public boolean progress() {
    return witnessHasNext;
  }

  public void resume(boolean progress) {
    witnessHasNext = progress;
  }

  @Override
  public boolean advance() {
    if (witnessHasNext) {
      witness.next();
    }
    witnessHasNext = witness.hasNext();
    return takeFrom(rest);
  }
}
