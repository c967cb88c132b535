package dev.coro.internal.loop;

import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Walks an ArrayDeque. The JDK reads the slots that the elements had at the start, in the array of
 * that time, and throws at the end if the tail has moved. So an action may take from the head and
 * add to it. Where the JDK would pass on the null of an emptied slot, this throws.
 */
@SuppressWarnings("ReferenceEquality")
public final class DequeCursor extends Cursor {
  /** What it is made of. */
  public record Parts(
      Iterable<?> elements, List<?> atStart, Iterator<?> slots, Iterator<?> witness) {}

  /** What changes as it goes. The current element counts, as it is compared with the tail. */
  public record Progress(int index, boolean grown, boolean drained, @Nullable Object current) {}

  private final Iterable<?> elements;
  private final List<?> atStart;

  /** Reads the same slots, but of the present array. */
  private final Iterator<?> slots;

  /**
   * Stays before the last slot. Its {@code forEachRemaining} throws unless the tail follows that.
   */
  private final Iterator<?> witness;

  private int index;

  /** Whether the deque has moved to a larger array, so that the old one stays as it was. */
  private boolean grown;

  /** Whether the last element was the only one left when its turn came. */
  private boolean drained;

  DequeCursor(Iterable<?> elements) {
    this(new Parts(elements, snapshot(elements), Iterators.of(elements), Iterators.of(elements)));
    for (int i = 1; i < atStart.size(); i++) {
      witness.next();
    }
  }

  public DequeCursor(Parts parts) {
    elements = parts.elements();
    atStart = parts.atStart();
    slots = parts.slots();
    witness = parts.witness();
  }

  public Parts parts() {
    return new Parts(elements, atStart, slots, witness);
  }

  public Progress progress() {
    return new Progress(index, grown, drained, current);
  }

  public void resume(Progress progress) {
    index = progress.index();
    grown = progress.grown();
    drained = progress.drained();
    current = progress.current();
  }

  @Override
  public boolean advance() {
    if (index == atStart.size()) {
      if (index > 0 && hasTailMoved()) {
        throw new ConcurrentModificationException();
      }
      return false;
    }
    current = grown ? atStart.get(index) : readSlot();
    index++;
    drained = index == atStart.size() && size() == 1;
    return true;
  }

  private @Nullable Object readSlot() {
    Object expected = atStart.get(index);
    Object found;
    try {
      found = slots.next();
    } catch (ConcurrentModificationException emptied) {
      found = null;
    }
    grown = found != expected && size() > atStart.size();
    if (found == null && !grown) {
      throw new ConcurrentModificationException();
    }
    return grown ? expected : found;
  }

  /**
   * The witness tells for sure, unless its slot has been emptied or its array replaced. Then the
   * elements at the ends have to.
   */
  private boolean hasTailMoved() {
    try {
      witness.forEachRemaining(element -> {});
      return false;
    } catch (ConcurrentModificationException unsure) {
      List<@Nullable Object> now = snapshot(elements);
      if (now.isEmpty()) {
        return !drained;
      }
      boolean grownAtHead = now.size() > atStart.size() && now.get(0) != atStart.get(0);
      return !grownAtHead || now.get(now.size() - 1) != current;
    }
  }

  private long size() {
    return elements.spliterator().estimateSize();
  }
}
