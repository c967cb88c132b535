package dev.coro.internal.queue;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Slots by deadline: in a heap, and once there are many, the near ones in a {@link Wheel}. */
public final class Deadlines {
  /** Below this, a heap is as quick, and a wheel not worth its memory. */
  private static final int MANY = 32;

  private final Positions positions;
  private final int shift;
  private final DeadlineHeap heap;
  private @Nullable Wheel wheel;

  /** Takes the binary logarithm of a span that is no longer than a usual frame. */
  public Deadlines(Positions positions, int shift) {
    this.positions = positions;
    this.shift = shift;
    this.heap = new DeadlineHeap(positions);
  }

  /** Returns a time before which nobody is due, or {@link Long#MAX_VALUE} if there is nobody. */
  public long earliest() {
    return wheel == null ? heap.earliest() : Math.min(wheel.earliest(), heap.earliest());
  }

  /** Adds a slot, or throws and does not. The time must never go back while it has any. */
  public void add(int slot, long deadline, long now) {
    if (wheel == null && heap.size() >= MANY) {
      wheel = new Wheel(positions, shift);
    }
    if (wheel == null || !wheel.offer(slot, deadline, now)) {
      heap.add(slot, deadline);
    }
  }

  public boolean contains(int slot) {
    return heap.contains(slot) || (wheel != null && wheel.contains(slot));
  }

  /** Takes a slot that it contains, as the next two do. */
  public long deadline(int slot) {
    return wheel != null && wheel.contains(slot) ? wheel.deadline(slot) : heap.deadline(slot);
  }

  public void remove(int slot) {
    if (wheel != null && wheel.contains(slot)) {
      wheel.remove(slot);
    } else {
      heap.remove(slot);
    }
  }

  /** Gives a slot a lower number. */
  public void rename(int from, int to) {
    if (wheel != null && wheel.contains(from)) {
      wheel.rename(from, to);
    } else {
      heap.rename(from, to);
    }
  }

  /** Hands over and removes those that are due, in any order. If that throws, the rest stay. */
  public void ring(long now, IntConsumer due) {
    while (heap.earliest() <= now) {
      due.accept(heap.first());
      heap.remove(heap.first());
    }
    if (wheel != null) {
      wheel.ring(now, due);
    }
  }
}
