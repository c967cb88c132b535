package dev.coro.internal.save.builtin;

import dev.coro.internal.save.jvm.Playback;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Gives a PriorityQueue's array the order that it had, on which ties depend. Adding the elements in
 * that order does it, unless priorities have changed while they were queued, as in a search for a
 * path.
 */
final class Heaps {
  private static final MethodHandle READ = Playback.hookOf(PriorityQueue.class);

  private Heaps() {}

  /** Takes a queue that has just these elements. */
  static void arrange(PriorityQueue<@Nullable Object> queue, @Nullable Object[] order) {
    if (Keying.same(queue.toArray(), order)) {
      return;
    }
    // The hook reads as many elements as the queue has, and then sorts them. Given one too few, it
    // stops short of that.
    queue.add(order[0]);
    try {
      Playback.run(READ, queue, Arrays.asList(order).iterator());
    } catch (NoSuchElementException stopped) {
      Iterator<?> slots = queue.iterator();
      while (slots.hasNext()) {
        slots.next();
      }
      slots.remove();
    }
  }
}
