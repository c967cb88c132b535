package dev.coro.internal.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrackingTest {
  @Test
  void onlyTheJdksIteratorOverItsOwnCollectionIsTracked() {
    List<String> list = new ArrayList<>(List.of("a"));
    Iterator<String> tracked = Tracking.iterator(list, list.iterator());
    Iterator<String> raw = list.iterator();
    Iterable<String> other = () -> raw;

    assertInstanceOf(Tracked.class, tracked);
    assertFalse(tracked instanceof ListIterator);
    assertSame(tracked, Tracking.iterator(list, tracked));
    assertSame(raw, Tracking.iterator(other, raw));
    assertNull(Tracking.iterator(list, null));
  }

  @Test
  void makesNoGarbageForAnElement() {
    int size = 20_000;
    List<Integer> all = IntStream.range(0, size).boxed().toList();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    for (Collection<Integer> elements :
        List.of(new ArrayList<>(all), new HashSet<>(all), new TreeSet<>(all))) {
      Iterator<Integer> loop = Tracking.iterator(elements, elements.iterator());
      long before = threads.getCurrentThreadAllocatedBytes();
      while (loop.hasNext()) {
        if (loop.next() % 4 == 0) {
          loop.remove();
        }
      }
      long bytes = threads.getCurrentThreadAllocatedBytes() - before;

      assertEquals(size * 3 / 4, elements.size());
      assertTrue(bytes < size, bytes + " bytes for " + elements.getClass());
    }
  }
}
