package dev.coro.internal.save.format;

import java.util.Arrays;

/** A growing list of ints. */
public final class Ints {
  private int[] values;
  private int size;

  public Ints() {
    this(0);
  }

  public Ints(int expected) {
    values = new int[Math.max(16, expected)];
  }

  public int size() {
    return size;
  }

  public int get(int index) {
    return values[index];
  }

  public void set(int index, int value) {
    values[index] = value;
  }

  public void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size * 2);
    }
    values[size++] = value;
  }

  public int last() {
    return values[size - 1];
  }

  public int removeLast() {
    return values[--size];
  }

  public void truncate(int newSize) {
    size = newSize;
  }
}
