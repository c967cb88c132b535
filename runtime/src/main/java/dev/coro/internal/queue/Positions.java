package dev.coro.internal.queue;

import java.util.Arrays;

/** Where each slot is in its heap or wheel. Several share one if no slot is in two at once. */
public final class Positions {
  /** An index into a heap, or the complement of one into a wheel. */
  int[] of = new int[16];

  void reserve(int slot) {
    if (slot >= of.length) {
      of = Arrays.copyOf(of, slot + (slot >> 1) + 1);
    }
  }
}
