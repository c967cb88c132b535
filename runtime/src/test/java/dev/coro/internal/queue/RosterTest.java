package dev.coro.internal.queue;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RosterTest {
  @Test
  void compactionKeepsTheOrderAndReportsEachMove() {
    List<String> moves = new ArrayList<>();
    Roster<String> roster =
        new Roster<>() {
          @Override
          protected void moved(String item, int from, int to) {
            moves.add(item + " " + from + ">" + to);
          }
        };
    for (int i = 0; i < 1_000; i++) {
      assertEquals(i, roster.add("#" + i));
    }
    for (int i = 0; i < 1_000; i++) {
      if (i % 400 != 0) {
        roster.remove(i);
      }
    }
    roster.compact();
    assertEquals(List.of("#400 400>1", "#800 800>2"), moves);
    assertEquals(List.of("#0", "#400", "#800"), roster.toList());
    assertEquals(3, roster.add("new"));
  }
}
