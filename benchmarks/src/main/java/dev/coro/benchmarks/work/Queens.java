package dev.coro.benchmarks.work;

/** A recursive search with no wait: every way to place eleven queens. */
public final class Queens {
  private static final int BOARD = (1 << 11) - 1;

  private int nodes;

  /** Returns the number of solutions in the high half, and of nodes visited in the low half. */
  public long solve() {
    nodes = 0;
    long solutions = place(0, 0, 0);
    return (solutions << 32) + nodes;
  }

  private int place(int columns, int left, int right) {
    nodes++;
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
