package dev.coro.internal.save.code;

/**
 * Lines up the old statements of a method with the new ones. A best alignment keeps as many equal
 * statements in order as can be, and then as many edited ones: those that differ, between
 * neighbours that are equal.
 */
final class Alignment {
  static final int NONE = -1;

  private final long[] old;
  private final long[] now;

  /** More than all edited pairs together count for. */
  private final int equalWeight;

  private Alignment(long[] old, long[] now) {
    this.old = old;
    this.now = now;
    this.equalWeight = Math.min(old.length, now.length) + 1;
  }

  /** Returns the heap that {@link #partners} takes. Its time is in proportion. */
  static long bytesFor(int oldLength, int newLength) {
    return (oldLength + 3L) * (Integer.BYTES * (newLength + 1L) + 32);
  }

  /**
   * Returns for each old statement the new one that every best alignment gives it, or {@link
   * #NONE}.
   */
  static int[] partners(long[] old, long[] now) {
    return new Alignment(old, now).partners();
  }

  private int[] partners() {
    int[][] after = scoresOfSuffixes();
    int[] partners = new int[old.length];
    int[] before = new int[now.length + 1];
    for (int i = 0; i < old.length; i++) {
      partners[i] = partner(i, before, after[i + 1], after[0][0]);
      int[] next = new int[now.length + 1];
      for (int j = 0; j < now.length; j++) {
        next[j + 1] = Math.max(before[j] + weight(i, j), Math.max(before[j + 1], next[j]));
      }
      before = next;
    }
    return partners;
  }

  /**
   * Takes the best scores of the old statements before and after one, for each split of the new.
   */
  private int partner(int i, int[] before, int[] after, int best) {
    int partner = NONE;
    for (int j = 0; j <= now.length; j++) {
      if (before[j] + after[j] == best) {
        return NONE; // a best alignment does without it
      }
      if (j < now.length && before[j] + weight(i, j) + after[j + 1] == best) {
        if (partner != NONE) {
          return NONE;
        }
        partner = j;
      }
    }
    return partner;
  }

  private int[][] scoresOfSuffixes() {
    int[][] scores = new int[old.length + 1][now.length + 1];
    for (int i = old.length - 1; i >= 0; i--) {
      for (int j = now.length - 1; j >= 0; j--) {
        scores[i][j] =
            Math.max(
                scores[i + 1][j + 1] + weight(i, j), Math.max(scores[i + 1][j], scores[i][j + 1]));
      }
    }
    return scores;
  }

  private int weight(int i, int j) {
    if (old[i] == now[j]) {
      return equalWeight;
    }
    return areEqual(i - 1, j - 1) && areEqual(i + 1, j + 1) ? 1 : 0;
  }

  /** The start of a method is a neighbour too, and so is its end. */
  private boolean areEqual(int i, int j) {
    boolean oldIsOver = i < 0 || i == old.length;
    boolean newIsOver = j < 0 || j == now.length;
    if (oldIsOver || newIsOver) {
      return oldIsOver && newIsOver;
    }
    return old[i] == now[j];
  }
}
