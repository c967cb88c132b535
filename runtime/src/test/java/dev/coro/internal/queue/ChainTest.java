package dev.coro.internal.queue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class ChainTest {
  @Test
  void aLinkLeavesFromAnywhereAndCanBeUsedAgain() {
    Chain<String> chain = new Chain<>();
    chain.add("a");
    Chain.Link<String> middle = chain.add("b");
    chain.add("c");
    middle.unlink();
    middle.unlink();
    chain.append(middle);
    assertEquals(List.of("a", "c", "b"), chain.toList());
    assertEquals("acb", chain.removeFirst() + chain.removeFirst() + chain.removeFirst());
    assertNull(chain.removeFirst());
    assertTrue(chain.isEmpty());
  }
}
