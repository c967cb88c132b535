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

  /** A census that is under way. */
  private static final class Count {
    final List<Census.Entry> coroutines;
    final Map<Long, Snapshot.OfScope> scopes = new HashMap<>();
    final Stack noCalls = new Stack();
    final int expected;
    final boolean withLocals;
    long lastId;
    int frames;

    Count(int expected, boolean withLocals) {
      this.withLocals = withLocals;
      this.expected = expected;
      coroutines = new ArrayList<>(expected + SLICE);
    }
  }

  private final Runner runner;
  private volatile Census latest = new Census(List.of(), Map.of(), 0, false);
  private @Nullable Count count;

  CensusTaker(Runner runner) {
    this.runner = runner;
  }

  Census latest() {
    return latest;
  }

  void request(boolean withLocals) {
    if (count == null) {
      count = new Count(runner.queues.count(), withLocals);
    }
  }

  /** Drops the one under way, as what it has read is of another time. */
  void abandon() {
    count = null;
  }

  /** Reads one slice, and more until the deadline. */
  void proceed(long deadline) {
    Count open = count;
    if (open == null) {
      return;
    }
    open.frames++;
    do {
      // The second test ends it in a game that starts coroutines faster than they are read.
      if (readSlice(open) < SLICE || open.coroutines.size() >= open.expected) {
        latest = new Census(open.coroutines, open.scopes, open.frames, open.withLocals);
        count = null;
        return;
      }
    } while (System.nanoTime() - deadline < 0);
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
