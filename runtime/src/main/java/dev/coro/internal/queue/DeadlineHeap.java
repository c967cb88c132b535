package dev.coro.internal.queue;

import java.util.Arrays;

/**
 * Slots by deadline: a four-way heap in primitive arrays, from which any slot can be removed in
 * logarithmic time.
 */
public final class DeadlineHeap {
  private static final int WAYS = 4;
  private static final long NONE = Long.MAX_VALUE;
  private static final long[] NO_DEADLINES = {NONE};
  private static final int[] NO_SLOTS = {};

  private final Positions positions;

  /** Filled up with {@link #NONE}, so that each entry with any child seems to have four. */
  private long[] deadlines = NO_DEADLINES;

  private int[] slots = NO_SLOTS;
  private int size;

  public DeadlineHeap(Positions positions) {
    this.positions = positions;
  }

  /** Returns the earliest deadline, or {@link Long#MAX_VALUE} if there is none. */
  public long earliest() {
    return deadlines[0];
  }

  int size() {
    return size;
  }

  /** Returns the slot with the earliest deadline. There must be one. */
  public int first() {
    return slots[0];
  }

  public boolean contains(int slot) {
    return slot < positions.of.length
        && positions.of[slot] >= 0
        && positions.of[slot] < size
        && slots[positions.of[slot]] == slot;
  }

  /** Returns the deadline of a slot that is in this heap. */
  public long deadline(int slot) {
    return deadlines[positions.of[slot]];
  }

  /** Adds a slot. A negative deadline counts as 0. */
  public void add(int slot, long deadline) {
    if (size == slots.length) {
      deadlines = Arrays.copyOf(deadlines, 2 * size + 1 + WAYS);
      Arrays.fill(deadlines, size, deadlines.length, NONE);
      slots = Arrays.copyOf(slots, 2 * size + 1); // last, in case memory runs out
    }
    positions.reserve(slot);
    rise(size++, slot, Math.max(0, deadline));
  }

  /** Removes a slot that is in this heap. */
  public void remove(int slot) {
    int hole = positions.of[slot];
    size--;
    long last = deadlines[size];
    deadlines[size] = NONE;
    if (hole == size) {
      return;
    }
    // The hole sinks to the bottom and the last entry rises from there, which is seldom far.
    for (int first = WAYS * hole + 1; first < size; first = WAYS * hole + 1) {
      int least = leastOf(first);
      put(hole, slots[least], deadlines[least]);
      hole = least;
    }
    rise(hole, slots[size], last);
  }

  /** Gives a slot that is in this heap a lower number. */
  public void rename(int from, int to) {
    int at = positions.of[from];
    put(at, to, deadlines[at]);
  }

  /** Which child is earliest is a toss-up, so this chooses with masks and not with branches. */
  private int leastOf(int first) {
    long a = deadlines[first];
    long b = deadlines[first + 1];
    long c = deadlines[first + 2];
    long d = deadlines[first + 3];
    long bWins = (b - a) >> 63;
    long dWins = (d - c) >> 63;
    long rightWins = ((c + ((d - c) & dWins)) - (a + ((b - a) & bWins))) >> 63;
    return first + (int) (((2 - dWins) & rightWins) | (-bWins & ~rightWins));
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
