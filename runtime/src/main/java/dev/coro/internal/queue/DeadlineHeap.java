package dev.coro.internal.queue;

import java.util.Arrays;

/**
 * Slots by deadline: a four-way heap in primitive arrays, from which any slot can be removed in
 * logarithmic time.
 */
public final class DeadlineHeap {
  /** Where each slot is in its heap. Heaps share one if no slot is in two of them at once. */
  public static final class Positions {
    private int[] of = new int[16];
  }

  private static final int WAYS = 4;

  private final Positions positions;
  private long[] deadlines = new long[2];
  private int[] slots = new int[2];
  private int size;

  public DeadlineHeap(Positions positions) {
    this.positions = positions;
  }

  /** Returns the earliest deadline, or {@link Long#MAX_VALUE} if there is none. */
  public long earliest() {
    return size == 0 ? Long.MAX_VALUE : deadlines[0];
  }

  /** Returns the deadline of a slot that is in this heap. */
  public long deadline(int slot) {
    return deadlines[positions.of[slot]];
  }

  public void add(int slot, long deadline) {
    if (size == slots.length) {
      deadlines = Arrays.copyOf(deadlines, 2 * size);
      slots = Arrays.copyOf(slots, 2 * size);
    }
    if (slot >= positions.of.length) {
      positions.of = Arrays.copyOf(positions.of, slot + (slot >> 1) + 1);
    }
    rise(size++, slot, deadline);
  }

  /** Removes the slot with the earliest deadline, and returns it. */
  public int removeEarliest() {
    int slot = slots[0];
    remove(slot);
    return slot;
  }

  /** Removes a slot that is in this heap. */
  public void remove(int slot) {
    int hole = positions.of[slot];
    size--;
    if (hole == size) {
      return;
    }
    // The hole sinks to the bottom and the last entry rises from there, which is seldom far.
    for (int first = WAYS * hole + 1; first < size; first = WAYS * hole + 1) {
      int least = leastOf(first);
      put(hole, slots[least], deadlines[least]);
      hole = least;
    }
    rise(hole, slots[size], deadlines[size]);
  }

  /** Gives a slot that is in this heap a lower number. */
  public void rename(int from, int to) {
    int at = positions.of[from];
    put(at, to, deadlines[at]);
  }

  private int leastOf(int first) {
    int least = first;
    long earliest = deadlines[first];
    for (int child = first + 1; child < Math.min(first + WAYS, size); child++) {
      // Which child is earliest is a toss-up, so this chooses with a mask and not with a branch.
      long difference = deadlines[child] - earliest;
      long earlier = difference >> 63;
      least += (child - least) & (int) earlier;
      earliest += difference & earlier;
    }
    return least;
  }

  private void rise(int from, int slot, long deadline) {
    int at = from;
    while (at > 0 && deadlines[(at - 1) / WAYS] > deadline) {
      int parent = (at - 1) / WAYS;
      put(at, slots[parent], deadlines[parent]);
      at = parent;
    }
    put(at, slot, deadline);
  }

  private void put(int at, int slot, long deadline) {
    deadlines[at] = deadline;
    slots[at] = slot;
    positions.of[slot] = at;
  }
}
