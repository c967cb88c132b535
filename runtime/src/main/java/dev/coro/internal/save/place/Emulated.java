package dev.coro.internal.save.place;

import java.util.Collection;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * An iterator that does what the JDK's would, from a place that no new one of those can be brought
 * to. It fails fast if they do, as it keeps one of them for a witness.
 */
abstract class Emulated implements Iterator<@Nullable Object> {
  final Collection<?> source;
  private Iterator<?> witness;

  Emulated(Collection<?> source) {
    this.source = source;
    witness = source.iterator();
  }

  /** Where it stands, unless it throws as {@link #check} does. */
  abstract Place place();

  /** Throws if another has changed the collection, and the JDK's iterator would notice. */
  final void check() {
    Places.probe(witness);
    if (!witness.hasNext()) {
      acceptChange();
    }
  }

  final void acceptChange() {
    witness = source.iterator();
  }
}
