package dev.coro.inspector.internal.probe;

import dev.coro.internal.inspect.Snapshot;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.ScopeNode;
import dev.coro.internal.schedule.Task;
import dev.coro.internal.schedule.TaskState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes a census on request, a few slices a frame. Only {@link #latest} is for other threads. */
final class CensusTaker {
  private static final int SLICE = 64;

  /**
   * After a census there is a rest of so many times what it took, as a large one is much garbage.
   */
  private static final int REST = 50;

  private static final long MAX_REST_NANOS = 3_000_000_000L;

  /** A census that is under way. */
  private static final class Count {
    final List<Census.Entry> coroutines;
    final Map<Long, Snapshot.OfScope> scopes = new HashMap<>();
    final Stack noCalls = new Stack();
    final int expected;
    final boolean withLocals;
    long lastId;
    int frames;
    long nanos;

    Count(int expected, boolean withLocals) {
      this.withLocals = withLocals;
      this.expected = expected;
      coroutines = new ArrayList<>(expected + SLICE);
    }
  }

  private final Runner runner;
  private volatile Census latest = new Census(List.of(), Map.of(), 0, false);
  private @Nullable Count count;
  private long restEnds = System.nanoTime();

  CensusTaker(Runner runner) {
    this.runner = runner;
  }

  Census latest() {
    return latest;
  }

  void request(boolean withLocals) {
    boolean due = System.nanoTime() - restEnds >= 0 || (withLocals && !latest.hasLocals());
    if (count == null && due) {
      count = new Count(runner.queues.count(), withLocals);
    }
  }

  /** Drops the one under way, as what it has read is of another time. The next is due at once. */
  void abandon() {
    restEnds = System.nanoTime();
    count = null;
  }

  /** Reads one slice, and more until the deadline. */
  void proceed(long deadline) {
    Count open = count;
    if (open == null) {
      return;
    }
    open.frames++;
    long began = System.nanoTime();
    boolean complete;
    do {
      // The second test ends it in a game that starts coroutines faster than they are read.
      complete = readSlice(open) < SLICE || open.coroutines.size() >= open.expected;
    } while (!complete && System.nanoTime() - deadline < 0);
    long now = System.nanoTime();
    open.nanos += now - began;
    if (complete) {
      latest = new Census(open.coroutines, open.scopes, open.frames, open.withLocals);
      count = null;
      restEnds = open.frames == 1 ? now : now + Math.min(REST * open.nanos, MAX_REST_NANOS);
    }
  }

  private int readSlice(Count open) {
    List<Task> slice = runner.queues.after(open.lastId, SLICE);
    for (Task task : slice) {
      TaskState state = Objects.requireNonNull(TaskState.of(task));
      for (ScopeNode scope = state.scope();
          scope != null && !open.scopes.containsKey(scope.id());
          scope = scope.parent) {
        long parent = scope.parent == null ? 0 : scope.parent.id();
        open.scopes.put(
            scope.id(),
            new Snapshot.OfScope(
                scope.id(), parent, Scopes.name(scope), scope.isPaused(), scope.scale()));
      }
      String locals = open.withLocals ? Details.localsAsText(task) : "";
      open.coroutines.add(
          new Census.Entry(state, state.scope().id(), open.noCalls.of(task), locals));
      open.lastId = state.id();
    }
    return slice.size();
  }
}
