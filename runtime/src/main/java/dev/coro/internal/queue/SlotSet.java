package dev.coro.internal.queue;

import java.util.Arrays;

/**
 * A set of small numbers that is walked in order. A summary bit per word lets a walk skip 4,096
 * absent numbers at a time. It holds no references, so changing it costs no GC barrier.
 */
public final class SlotSet {
  private long[] words = new long[0];
  private long[] summary = new long[0];

  /** The number of words that are not zero. */
  private int used;

  public boolean isEmpty() {
    return used == 0;
  }

  public boolean contains(int slot) {
    return slot >>> 6 < words.length && (words[slot >>> 6] & (1L << slot)) != 0;
  }

  public void add(int slot) {
    or(slot >>> 6, 1L << slot);
  }

  /** Removes a number, and returns whether it was there. */
  public boolean remove(int slot) {
    int word = slot >>> 6;
    if (word >= words.length || (words[word] & (1L << slot)) == 0) {
      return false;
    }
    long rest = words[word] & ~(1L << slot);
    words[word] = rest;
    summary[word >>> 6] &= ~(oneIfZero(rest) << word);
    used -= (int) oneIfZero(rest);
    return true;
  }

  /** Returns the least number that is at least {@code from}, or -1. */
  public int next(int from) {
    int word = from >>> 6;
    long bits = word < words.length ? words[word] >>> from : 0;
    if (bits != 0) {
      return from + Long.numberOfTrailingZeros(bits);
    }
    word = nextWord(word + 1);
    return word < 0 ? -1 : (word << 6) + Long.numberOfTrailingZeros(words[word]);
  }

  /** Returns the rest of the word of a number that it has, shifted down, and cut off at an end. */
  public long bitsFrom(int from, int end) {
    long bits = words[from >>> 6] >>> from;
    return end - from < 64 ? bits & ((1L << (end - from)) - 1) : bits;
  }

  /** Moves all numbers into another set. */
  public void moveTo(SlotSet other) {
    for (int word = nextWord(0); word >= 0; word = nextWord(word + 1)) {
      other.or(word, words[word]);
      words[word] = 0;
      summary[word >>> 6] &= ~(1L << word);
      used--;
    }
  }

  /** Replaces a number with a lower one, if it is there. */
  public void rename(int from, int to) {
    if (remove(from)) {
      add(to);
    }
  }

  /** Makes room for a number, so that adding it, or a lower one, cannot fail. */
  public void reserve(int slot) {
    if (slot >>> 6 >= words.length) {
      grow(slot >>> 6);
    }
  }

  private void grow(int word) {
    int length = Math.max(word + 1, 2 * words.length);
    summary = Arrays.copyOf(summary, (length + 63) >>> 6);
    words = Arrays.copyOf(words, length); // last, in case memory runs out
  }

  private void or(int word, long bits) {
    if (word >= words.length) {
      grow(word);
    }
    used += (int) oneIfZero(words[word]);
    summary[word >>> 6] |= 1L << word;
    words[word] |= bits;
  }

  /** Has no branch, which a sparse set would make hard to predict. */
  private static long oneIfZero(long bits) {
    return ((bits - 1) & ~bits) >>> 63;
  }

  private int nextWord(int from) {
    long mask = -1L << from;
    for (int group = from >>> 6; used > 0 && group < summary.length; group++) {
      long bits = summary[group] & mask;
      if (bits != 0) {
        return (group << 6) + Long.numberOfTrailingZeros(bits);
      }
      mask = -1L;
    }
    return -1;
  }
}
