package dev.coro.internal.queue;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Slots with near deadlines, in a ring of unsorted buckets, so that adding and removing take
 * constant time. A bucket is a stack of chunks from one pool, so memory follows the number of slots
 * however they are spread.
 */
final class Wheel {
  private static final int BUCKETS = 1024;
  private static final int CHUNK = 8;
  private static final int NOBODY = -1;

  private final Positions positions;
  private final int shift;

  /** For each bucket, one more than the index of its last entry, or 0. */
  private final int[] ends = new int[BUCKETS];

  /** For each chunk, the end of the one below it in its bucket or among the free ones, or 0. */
  private int[] below = {};

  private int[] slots = {};
  private long[] deadlines = {};
  private int freeEnd;
  private int size;

  /** No entry's deadline is in an earlier tick, and none is a whole turn later. */
  private long firstTick;

  private long earliest = Long.MAX_VALUE;

  /** Takes the binary logarithm of the time that one bucket covers. */
  Wheel(Positions positions, int shift) {
    this.positions = positions;
    this.shift = shift;
  }

  /** Returns a time before which nobody is due, or {@link Long#MAX_VALUE} if it is empty. */
  long earliest() {
    return size == 0 ? Long.MAX_VALUE : earliest;
  }

  /** Returns false, and adds nothing, if the deadline is out of reach. */
  boolean offer(int slot, long deadline, long now) {
    if (size == 0) {
      firstTick = now >> shift;
      earliest = deadline;
    }
    long ahead = (deadline >> shift) - firstTick;
    if (ahead < 0 || ahead >= BUCKETS) {
      return false;
    }
    positions.reserve(slot);
    int bucket = bucketOf(deadline);
    int at = ends[bucket];
    if ((at & (CHUNK - 1)) == 0) {
      at = takeChunk(at);
    }
    put(at, slot, deadline);
    ends[bucket] = at + 1;
    size++;
    earliest = Math.min(earliest, deadline);
    return true;
  }

  boolean contains(int slot) {
    int at = slot < positions.of.length ? ~positions.of[slot] : -1;
    return at >= 0 && at < slots.length && slots[at] == slot;
  }

  long deadline(int slot) {
    return deadlines[~positions.of[slot]];
  }

  void remove(int slot) {
    int at = ~positions.of[slot];
    remove(bucketOf(deadlines[at]), at);
  }

  void rename(int from, int to) {
    int at = ~positions.of[from];
    put(at, to, deadlines[at]);
  }

  /** Hands over and removes those that are due. If that throws, the rest stay. */
  void ring(long now, IntConsumer due) {
    long lastTick = now >> shift;
    long end = Math.min(lastTick, firstTick + BUCKETS - 1);
    for (long tick = firstTick; tick <= end && size > 0; tick++) {
      int bucket = (int) tick & (BUCKETS - 1);
      int next = ends[bucket];
      while (next > 0) {
        int at = next - 1;
        next = (at & (CHUNK - 1)) == 0 ? below[at / CHUNK] : at;
        if (deadlines[at] <= now) {
          due.accept(slots[at]);
          remove(bucket, at);
        }
      }
    }
    firstTick = lastTick;
    earliest = now + 1;
  }

  private int bucketOf(long deadline) {
    return (int) (deadline >> shift) & (BUCKETS - 1);
  }

  private void put(int at, int slot, long deadline) {
    slots[at] = slot;
    deadlines[at] = deadline;
    positions.of[slot] = ~at;
  }

  /** The bucket's last entry fills the gap. */
  private void remove(int bucket, int at) {
    int last = ends[bucket] - 1;
    if (last != at) {
      put(at, slots[last], deadlines[last]);
    }
    slots[last] = NOBODY;
    size--;
    if ((last & (CHUNK - 1)) == 0) {
      ends[bucket] = below[last / CHUNK];
      below[last / CHUNK] = freeEnd;
      freeEnd = last + CHUNK;
    } else {
      ends[bucket] = last;
    }
  }

  /** Puts a free chunk on top of a bucket, and returns its first index. */
  private int takeChunk(int bucketEnd) {
    if (freeEnd == 0) {
      grow();
    }
    int first = freeEnd - CHUNK;
    freeEnd = below[first / CHUNK];
    below[first / CHUNK] = bucketEnd;
    return first;
  }

  private void grow() {
    int old = below.length;
    int chunks = old + (old >> 1) + 16;
    int[] moreSlots = Arrays.copyOf(slots, chunks * CHUNK);
    deadlines = Arrays.copyOf(deadlines, chunks * CHUNK);
    below = Arrays.copyOf(below, chunks); // last, in case memory runs out
    Arrays.fill(moreSlots, old * CHUNK, moreSlots.length, NOBODY);
    slots = moreSlots;
    for (int chunk = chunks - 1; chunk >= old; chunk--) {
      below[chunk] = freeEnd;
      freeEnd = (chunk + 1) * CHUNK;
    }
  }
}
