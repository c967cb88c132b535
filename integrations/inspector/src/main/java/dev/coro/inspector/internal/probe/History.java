package dev.coro.inspector.internal.probe;

import dev.coro.inspector.internal.measure.Allocation;
import dev.coro.internal.inspect.Values;
import dev.coro.internal.schedule.Runner;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Snapshots of the last frames. Going back keeps the later ones, until the game is changed or goes
 * on from there. For the scheduler's thread only, between frames.
 */
public final class History {
  /** What snapshots may take of a frame on average. If one takes longer, frames are left out. */
  private static final long NANOS_PER_FRAME = 4_000_000;

  private static final int MAX_GAP = 60;

  /**
   * What the page shows of it.
   *
   * @param frames those that can be gone back to, rising
   * @param refusal why the last refused snapshot was, if that is recent
   */
  public record State(
      List<Long> frames, long bytes, long budget, @Nullable String refusal, long refusedIn) {}

  /** Its size is what taking it has allocated, which is more than it keeps. */
  private record Moment(Runnable restore, long bytes) {}

  private final Runner runner;
  private final Supplier<Runnable> source;
  private final long budget;
  private final TreeMap<Long, Moment> moments = new TreeMap<>();
  private long bytes;

  /** The frame that the game is after, as far as this knows. */
  private long now = -1;

  /** Whether the game is in a state that has been restored, and not changed since. */
  private boolean restored;

  private long nextDue;
  private long lastCost;
  private @Nullable String refusal;
  private long refusedIn;

  /** Takes a source of snapshots, each as what restores it. */
  History(Runner runner, Supplier<Runnable> source, long budget) {
    this.runner = runner;
    this.source = source;
    this.budget = budget;
  }

  /** Takes a snapshot if a frame has run and one is due. After a single step, one always is. */
  void record(boolean stepping) {
    long frame = runner.time.frame();
    if (frame == now) {
      return;
    }
    if (frame != now + 1) { // the game has loaded or rewound by itself
      drop(moments);
      restored = false;
      nextDue = 0;
    }
    now = frame;
    drop(moments.headMap(now - Frames.KEPT));
    if (stepping || now >= nextDue) {
      take();
    }
  }

  /** Forgets the frames after this one, as the game is about to differ from them. */
  void branch() {
    if (restored) {
      drop(moments.tailMap(now, false));
      restored = false;
      nextDue = 0;
    }
  }

  /** Goes to the last snapshot that is not after a frame, or else the first, if there is one. */
  boolean goTo(long frame) {
    if (!restored) {
      take(); // so that there is a way back to the present
    }
    Map.Entry<Long, Moment> found = moments.floorEntry(frame);
    found = found == null ? moments.firstEntry() : found;
    if (found != null) {
      found.getValue().restore.run();
      now = found.getKey();
      restored = true;
    }
    return found != null;
  }

  boolean goBack() {
    return moments.lowerKey(now) != null && goTo(now - 1);
  }

  boolean goForward() {
    Long next = moments.higherKey(now);
    return next != null && goTo(next);
  }

  State state() {
    String recent = now - refusedIn <= Frames.KEPT ? refusal : null;
    return new State(List.copyOf(moments.keySet()), bytes, budget, recent, refusedIn);
  }

  private void take() {
    long began = System.nanoTime();
    String problem = tryToTake();
    if (problem != null) {
      refusal = problem;
      refusedIn = now;
    }
    long cost = System.nanoTime() - began;
    // The lesser of two, so that one garbage collection leaves no hole.
    nextDue = now + Math.min(1 + Math.min(cost, lastCost) / NANOS_PER_FRAME, MAX_GAP);
    lastCost = cost;
  }

  /** Returns null, or why it could not. */
  private @Nullable String tryToTake() {
    long before = Allocation.bytes();
    if (before < 0) {
      return "The JVM does not count what this thread allocates, so snapshots cannot be held to"
          + " their budget. Tick on a platform thread, in a runtime with the module jdk.management.";
    }
    Runnable restore;
    try {
      restore = source.get();
    } catch (Throwable e) { // a refusal, a fault of the program's, or a heap with no room
      return Values.ownText(e);
    }
    long size = Allocation.bytes() - before;
    if (size > budget) {
      // The very first also pays for getting to know the game's classes.
      return lastCost == 0
          ? null
          : "A snapshot takes %,d bytes, and the budget for all is %,d. Give keepHistory a larger one."
              .formatted(size, budget);
    }
    drop(moments.tailMap(now, true));
    moments.put(now, new Moment(restore, size));
    bytes += size;
    while (bytes > budget) {
      long victim = leastMissed();
      drop(moments.subMap(victim, victim + 1));
    }
    return null;
  }

  /** Thins out the older ones, which keeps both the whole span and each of the last few frames. */
  private long leastMissed() {
    Long[] frames = moments.keySet().toArray(new Long[0]);
    long victim = frames[0];
    double least = Double.MAX_VALUE;
    for (int i = 1; i < frames.length - 1; i++) {
      double gap = (frames[i + 1] - frames[i - 1]) / (double) (now - frames[i]);
      if (gap < least) {
        least = gap;
        victim = frames[i];
      }
    }
    return victim;
  }

  private void drop(Map<Long, Moment> some) {
    some.values().forEach(moment -> bytes -= moment.bytes);
    some.clear();
  }
}
