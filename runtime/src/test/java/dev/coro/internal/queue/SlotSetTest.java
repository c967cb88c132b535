package dev.coro.internal.queue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Objects;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class SlotSetTest {
  @Test
  void agreesWithASortedSet() {
    Random random = new Random(1);
    SlotSet set = new SlotSet();
    TreeSet<Integer> expected = new TreeSet<>();
    for (int i = 0; i < 20_000; i++) {
      int slot = random.nextInt(4) * 8_190 + random.nextInt(70);
      if (random.nextInt(4) == 0) {
        set.add(slot);
        expected.add(slot);
      } else {
        assertEquals(expected.remove(slot), set.remove(slot));
      }
      if (i % 100 == 0) {
        SlotSet other = new SlotSet();
        set.moveTo(other);
        assertTrue(set.isEmpty());
        set = other;
      }
      int from = random.nextInt(30_000);
      assertEquals(Objects.requireNonNullElse(expected.ceiling(from), -1), set.next(from));
      assertEquals(expected.isEmpty(), set.isEmpty());
    }
  }
}
