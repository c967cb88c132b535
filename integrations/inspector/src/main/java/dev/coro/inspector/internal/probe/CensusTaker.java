package dev.coro.inspector.internal.probe;

import dev.coro.internal.inspect.SchedulerView;
import dev.coro.internal.inspect.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes a census on request, a few slices a frame. Only {@link #latest} is for other threads. */
final class CensusTaker {
  private static final int SLICE = 128;

  private final SchedulerView view;
  private final Map<List<Snapshot.Call>, List<Snapshot.Call>> sharedCalls = new HashMap<>();
  private volatile Census latest = new Census(List.of(), Map.of(), 0);
  private List<Snapshot> coroutines = new ArrayList<>();
  private Map<Long, Snapshot.OfScope> scopes = new HashMap<>();
  private boolean underWay;
  private int expected;
  private int frames;

  CensusTaker(SchedulerView view) {
    this.view = view;
  }

  Census latest() {
    return latest;
  }

  void request() {
    underWay = true;
  }

  /** Reads one slice, and more until the deadline. */
  void proceed(long deadline) {
    if (!underWay) {
      return;
    }
    if (frames++ == 0) {
      expected = view.count();
    }
    do {
      // The second test ends it in a game that starts coroutines faster than they are read.
      if (readSlice() < SLICE || coroutines.size() >= expected) {
        publish();
      }
    } while (underWay && System.nanoTime() - deadline < 0);
  }

  private int readSlice() {
    long after = coroutines.isEmpty() ? 0 : coroutines.get(coroutines.size() - 1).id();
    List<Snapshot> slice = view.coroutines(after, SLICE, 1, false);
    for (Snapshot coroutine : slice) {
      if (!scopes.containsKey(coroutine.scope())) {
        view.scopesOf(coroutine.id()).forEach(scope -> scopes.put(scope.id(), scope));
      }
      coroutines.add(sharingCalls(coroutine));
    }
    return slice.size();
  }

  /** A census outlives young collections, whose pauses grow with what they have to copy. */
  private Snapshot sharingCalls(Snapshot of) {
    List<Snapshot.Call> calls = sharedCalls.computeIfAbsent(of.calls(), first -> first);
    return new Snapshot(
        of.id(),
        of.parent(),
        of.scope(),
        of.name(),
        of.awaited(),
        of.remaining(),
        of.paused(),
        of.age(),
        calls);
  }

  private void publish() {
    latest = new Census(coroutines, scopes, frames);
    coroutines = new ArrayList<>();
    scopes = new HashMap<>();
    sharedCalls.clear();
    frames = 0;
    underWay = false;
  }
}
