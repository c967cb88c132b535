package dev.coro.internal.save.place;

import dev.coro.internal.loop.Tracked;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Origins;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds out where an iterator stands. The JDK's tell that only by moving, so each that has been
 * moved is replaced with one that stands where it stood.
 */
final class Places {
  private Places() {}

  static Place of(Tracked<?> loop) {
    if (loop.inner() instanceof StaleIterator stale) {
      return stale.place();
    }
    Shape shape = shapeOf(loop);
    boolean more = loop.inner().hasNext();
    Place place;
    try {
      place = consume(loop, shape, more);
    } catch (ConcurrentModificationException changed) {
      place = new Stale(shape, loop.passed(), loop.move(), more);
    }
    place.resume(loop);
    return place;
  }

  /** Moves an iterator on, which throws if it fails fast and its collection has changed. */
  static void probe(Iterator<?> iterator) {
    try {
      iterator.next();
    } catch (NoSuchElementException atEnd) {
      // It has looked for a change first.
    }
  }

  private static Place consume(Tracked<?> loop, Shape shape, boolean more) {
    Iterator<?> inner = loop.inner();
    if (inner instanceof Emulated emulated) {
      return emulated.place();
    }
    if (shape == Shape.TREE && !more && loop.endWitness() == null) {
      // It has nothing to give or to remove, so a change makes no difference to it.
      return new Stale(shape, loop.passed(), loop.move(), false);
    }
    return switch (shape) {
      case LIST, LINKED_LIST, TREE, LINKED_TABLE -> {
        probe(more ? inner : Objects.requireNonNullElse(loop.endWitness(), inner));
        yield new Position(loop.passed(), loop.move());
      }
      case TABLE, TOLERANT_TABLE -> TablePlace.of(loop, drain(inner));
      case HEAP -> HeapPlace.of(loop, drain(inner));
      case DEQUE -> DequePlace.of(loop);
      case COPY -> CopyPlace.of(loop);
    };
  }

  private static List<@Nullable Object> drain(Iterator<?> iterator) {
    List<@Nullable Object> rest = new ArrayList<>();
    iterator.forEachRemaining(rest::add);
    if (rest.isEmpty()) {
      probe(iterator);
    }
    return rest;
  }

  private static Shape shapeOf(Tracked<?> loop) {
    Class<?> type = loop.source().getClass();
    Shape shape = Shape.of(loop.source());
    if (shape == null) {
      throw Refusal.unsavable(
          "a loop over a "
              + Sources.base(loop.source()).getClass().getName()
              + " cannot be saved, as that is not a built-in collection. Loop over a copy, such as new ArrayList<>(elements)");
    }
    if (!Origins.isJdk(type) && Sources.open(loop).getClass() != loop.original()) {
      throw Refusal.unsavable(
          type.getName()
              + " gave an iterator of the JDK's from code that is not woven. Weave that class, or loop over a copy of the elements");
    }
    return shape;
  }
}
