package dev.coro.internal.queue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Numbers items in the order of their arrival, so that any {@link SlotSet} of these slots is in
 * that order with no sorting. Removal leaves a gap; {@link #compact} closes gaps and renumbers.
 */
public abstract class Roster<T> {
  private static final int MIN_CAPACITY = 64;

  private @Nullable Object[] items = new Object[MIN_CAPACITY];
  private int end;
  private int count;

  protected Roster() {}

  /** Tells an item that it has a new, lower slot. */
  protected abstract void moved(T item, int from, int to);

  /** Adds an item, and returns its slot, which is higher than all others. */
  public final int add(T item) {
    reserve();
    items[end] = item;
    count++;
    return end++;
  }

  /** Makes room, so that the next {@link #add} cannot fail. It will give the slot {@link #end}. */
  public final void reserve() {
    if (end == items.length) {
      items = Arrays.copyOf(items, end + (end >> 1));
    }
  }

  /** Returns the item in a slot that is taken. */
  @SuppressWarnings({"unchecked", "NullAway"})
  public final T get(int slot) {
    return (T) items[slot];
  }

  public final boolean isTaken(int slot) {
    return items[slot] != null;
  }

  /** Returns one more than the highest slot that is taken. */
  public final int end() {
    return end;
  }

  public final int capacity() {
    return items.length;
  }

  public final int count() {
    return count;
  }

  public final void remove(int slot) {
    items[slot] = null;
    count--;
    if (slot == end - 1) {
      dropGapsAtEnd();
    }
  }

  private void dropGapsAtEnd() {
    while (end > 0 && items[end - 1] == null) {
      end--;
    }
  }

  public final List<T> toList() {
    List<T> list = new ArrayList<>(count);
    for (int slot = 0; slot < end; slot++) {
      if (isTaken(slot)) {
        list.add(get(slot));
      }
    }
    return list;
  }

  public final boolean hasManyGaps() {
    return end - count > count + MIN_CAPACITY;
  }

  /** Closes the gaps if there are many. Nobody may be walking slots meanwhile. */
  public final void compact() {
    if (hasManyGaps()) {
      renumber();
    }
  }

  private void renumber() {
    int to = 0;
    for (int from = 0; from < end; from++) {
      if (isTaken(from)) {
        if (from != to) {
          T item = get(from);
          items[from] = null;
          items[to] = item;
          moved(item, from, to);
        }
        to++;
      }
    }
    end = to;
    if (items.length > 8L * (end + MIN_CAPACITY)) {
      items = Arrays.copyOf(items, 2 * end + MIN_CAPACITY);
    }
  }
}
