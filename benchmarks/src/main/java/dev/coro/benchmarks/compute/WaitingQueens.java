package dev.coro.benchmarks.compute;

import static dev.coro.Coroutines.nextFrame;

import dev.coro.benchmarks.work.Queens;

/** {@link Queens}, line for line, with a wait in the recursive method. */
final class WaitingQueens {
  private static final int BOARD = (1 << 11) - 1;

  private int nodes;
  private int mask;

  /** Waits whenever the count of nodes has none of the bits of {@code mask}. */
  long solve(int mask) {
    this.mask = mask;
    nodes = 0;
    long solutions = place(0, 0, 0);
    return (solutions << 32) + nodes;
  }

  private int place(int columns, int left, int right) {
    nodes++;
    if ((nodes & mask) == 0) {
      nextFrame();
    }
    if (columns == BOARD) {
      return 1;
    }
    int solutions = 0;
    for (int free = BOARD & ~(columns | left | right); free != 0; free &= free - 1) {
      int queen = free & -free;
      solutions += place(columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return solutions;
  }
}
