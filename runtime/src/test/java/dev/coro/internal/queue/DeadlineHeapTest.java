package dev.coro.internal.queue;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DeadlineHeapTest {
  @Test
  void agreesWithAMapThroughRemovalsAndRenamings() {
    Random random = new Random(1);
    DeadlineHeap heap = new DeadlineHeap(new Positions());
    Map<Integer, Long> expected = new HashMap<>();
    for (int i = 0; i < 20_000; i++) {
      int slot = random.nextInt(300);
      if (!expected.containsKey(slot)) {
        expected.put(slot, random.nextLong(1_000));
        heap.add(slot, expected.get(slot));
      } else if (!expected.containsKey(slot / 2)) {
        heap.rename(slot, slot / 2);
        expected.put(slot / 2, expected.remove(slot));
      } else if (random.nextBoolean()) {
        assertEquals(expected.remove(slot), heap.deadline(slot));
        heap.remove(slot);
      } else {
        long earliest = heap.earliest();
        assertEquals(earliest, expected.remove(heap.first()));
        heap.remove(heap.first());
      }
      assertEquals(
          expected.values().stream().min(Long::compare).orElse(Long.MAX_VALUE), heap.earliest());
    }
  }
}
