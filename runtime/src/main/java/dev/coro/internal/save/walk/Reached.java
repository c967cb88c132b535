package dev.coro.internal.save.walk;

import java.util.Arrays;

/** The objects that a walk has reached, numbered from 1, each with the reference that led to it. */
final class Reached {
  private Object[] objects;

  /** Three ints to an object: its hash, its parent, and which of the parent's references it is. */
  private int[] facts;

  /** Object numbers by hash, with linear probing. 0 is a free slot. */
  private int[] slots;

  private int end = 1;

  /** Has room for so many objects, and grows beyond that. */
  Reached(int expected) {
    int capacity = Math.max(64, expected + expected / 8);
    objects = new Object[capacity];
    facts = new int[3 * capacity];
    slots = slotsFor(capacity);
  }

  private static int[] slotsFor(int capacity) {
    return new int[4 * Integer.highestOneBit(capacity - 1)];
  }

  /** One more than the last number. */
  int end() {
    return end;
  }

  Object object(int number) {
    return objects[number];
  }

  int parent(int number) {
    return facts[3 * number + 1];
  }

  int ordinal(int number) {
    return facts[3 * number + 2];
  }

  /** The object's number, or 0 if it has not been reached. */
  int find(Object object) {
    return slots[slotOf(object, System.identityHashCode(object))];
  }

  /** The object's number. If it is new, that is what {@link #end} was. */
  int add(Object object, int parent, int ordinal) {
    int hash = System.identityHashCode(object);
    int slot = slotOf(object, hash);
    if (slots[slot] != 0) {
      return slots[slot];
    }
    int number = end++;
    slots[slot] = number;
    objects[number] = object;
    facts[3 * number] = hash;
    facts[3 * number + 1] = parent;
    facts[3 * number + 2] = ordinal;
    if (end == objects.length) {
      grow();
    }
    return number;
  }

  private int slotOf(Object object, int hash) {
    int mask = slots.length - 1;
    int slot = hash & mask;
    while (slots[slot] != 0 && objects[slots[slot]] != object) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    int capacity = end * (end < 1 << 14 ? 4 : 2);
    objects = Arrays.copyOf(objects, capacity);
    facts = Arrays.copyOf(facts, 3 * capacity);
    slots = slotsFor(capacity);
    int mask = slots.length - 1;
    for (int number = 1; number < end; number++) {
      int slot = facts[3 * number] & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = number;
    }
  }
}
