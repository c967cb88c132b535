package dev.coro.internal.queue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeadlinesTest {
  private final Map<Integer, Long> expected = new TreeMap<>();

  /** Spans run from within one bucket to several turns of the wheel. */
  @ParameterizedTest
  @CsvSource({"0, 10", "0, 3000", "4, 10", "4, 500", "4, 50000"})
  void agreesWithAMap(int shift, long span) {
    Random random = new Random(span);
    Deadlines deadlines = new Deadlines(new Positions(), shift);
    long now = 0;
    for (int i = 0; i < 30_000; i++) {
      int slot = random.nextInt(400);
      assertEquals(expected.containsKey(slot), deadlines.contains(slot));
      if (i % 100 == 99) {
        now += random.nextLong(random.nextInt(20) == 0 ? 3 * span : span / 4);
        ring(deadlines, now);
      } else if (!expected.containsKey(slot)) {
        expected.put(slot, Math.max(0, now + random.nextLong(-span / 5, span)));
        deadlines.add(slot, expected.get(slot), now);
      } else if (!expected.containsKey(slot / 2)) {
        deadlines.rename(slot, slot / 2);
        expected.put(slot / 2, expected.remove(slot));
      } else {
        assertEquals(expected.remove(slot), deadlines.deadline(slot));
        deadlines.remove(slot);
      }
      long earliest = expected.values().stream().min(Long::compare).orElse(Long.MAX_VALUE);
      assertTrue(deadlines.earliest() <= earliest);
      assertEquals(expected.isEmpty(), deadlines.earliest() == Long.MAX_VALUE);
    }
  }

  private void ring(Deadlines deadlines, long now) {
    List<Integer> rung = new ArrayList<>();
    deadlines.ring(now, rung::add);
    rung.sort(null);
    assertEquals(
        expected.keySet().stream().filter(slot -> expected.get(slot) <= now).toList(), rung);
    rung.forEach(expected::remove);
  }
}
