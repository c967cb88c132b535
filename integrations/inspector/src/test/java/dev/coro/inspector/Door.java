package dev.coro.inspector;

import static dev.coro.Coroutines.waitUntil;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** An object of a game that counts the calls of its code. */
final class Door {
  static final AtomicInteger CALLS = new AtomicInteger();

  int keys = 2;
  String sign = Scripts.MARKUP;
  final List<Integer> knocks = new ArrayList<>(IntStream.range(0, 120).boxed().toList());
  final Map<String, int[]> locks = new TreeMap<>(Map.of(Scripts.MARKUP, new int[] {7, 8}));
  final Door self = this;
  final List<String> own =
      new AbstractList<>() {
        @Override
        public String get(int index) {
          return "call " + CALLS.incrementAndGet();
        }

        @Override
        public int size() {
          return CALLS.incrementAndGet();
        }
      };

  static void guard(Door gate, int need) {
    String visitor = null;
    waitUntil(() -> gate.keys == need);
    System.out.println(visitor);
  }

  boolean isOpen() {
    return keys > 2;
  }

  @Override
  public String toString() {
    CALLS.incrementAndGet();
    return sign + " on " + Thread.currentThread().getName();
  }
}
