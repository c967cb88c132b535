package dev.coro;

import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.Traces;
import dev.coro.internal.inspect.SchedulerView;
import dev.coro.internal.inspect.Snapshot;
import dev.coro.internal.inspect.Values;
import dev.coro.internal.inspect.Views;
import dev.coro.internal.queue.Roster;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes the snapshots of a scheduler that its dump and the inspector show. */
final class Inspection implements SchedulerView {
  static final class Factory implements Views.Factory {
    @Override
    public SchedulerView of(Executor scheduler) {
      return new Inspection((Scheduler) scheduler);
    }
  }

  /** The runtime's frames that a snapshot may have to skip between two of the program's. */
  private static final int RUNTIME_FRAMES = 3;

  private final Runner runner;

  Inspection(Scheduler scheduler) {
    this.runner = scheduler.node.runner;
  }

  @Override
  public void addObserver(Observer observer) {
    synchronized (runner.callbacks) {
      runner.callbacks.observers =
          Stream.concat(Arrays.stream(runner.callbacks.observers), Stream.of(observer))
              .toArray(Observer[]::new);
    }
  }

  @Override
  public void removeObserver(Observer observer) {
    synchronized (runner.callbacks) {
      runner.callbacks.observers =
          Arrays.stream(runner.callbacks.observers)
              .filter(other -> other != observer)
              .toArray(Observer[]::new);
    }
  }

  @Override
  public @Nullable Thread thread() {
    return runner.gate.owner();
  }

  @Override
  public int count() {
    return runner.roster.count();
  }

  @Override
  public List<Snapshot> coroutines(long afterId, int limit, int depth, boolean locals) {
    List<Snapshot> snapshots = new ArrayList<>();
    for (Coroutine<?> coroutine : after(afterId, limit)) {
      if (!coroutine.isDone()) { // a local's toString may have stopped it
        snapshots.add(snapshot(coroutine, depth, locals));
      }
    }
    return snapshots;
  }

  @Override
  public List<Snapshot.OfScope> scopesOf(long coroutineId) {
    Coroutine<?> coroutine = find(coroutineId);
    List<Snapshot.OfScope> scopes = new ArrayList<>();
    for (ScopeNode scope = coroutine == null ? null : coroutine.scope;
        scope != null;
        scope = scope.parent) {
      String name =
          scope.parent == null
              ? "Scheduler"
              : scope.actor == null ? "Scope" : scope.actor.behaviour.getClass().getName();
      scopes.add(
          new Snapshot.OfScope(
              scope.id,
              scope.parent == null ? 0 : scope.parent.id,
              name,
              scope.paused,
              scope.scale));
    }
    return scopes;
  }

  @Override
  public boolean stop(long coroutineId) {
    Coroutine<?> coroutine = find(coroutineId);
    if (coroutine != null) {
      coroutine.stop();
    }
    return coroutine != null;
  }

  @Override
  public void overridePace(boolean hold, double factor) {
    ScopeNode root = runner.root;
    root.clock.set(root.paused || hold, root.scale * factor);
  }

  private @Nullable Coroutine<?> find(long id) {
    List<Coroutine<?>> next = after(id - 1, 1);
    return next.isEmpty() || next.get(0).id != id ? null : next.get(0);
  }

  /** Ids rise with slots, so this is a binary search, which steps over gaps. */
  private List<Coroutine<?>> after(long id, int limit) {
    Roster<Coroutine<?>> roster = runner.roster;
    int low = 0;
    int high = roster.end();
    while (low < high) {
      int middle = (low + high) >>> 1;
      int taken = middle;
      while (taken < high && !roster.isTaken(taken)) {
        taken++;
      }
      if (taken < high && roster.get(taken).id <= id) {
        low = taken + 1;
      } else {
        high = middle;
      }
    }
    List<Coroutine<?>> found = new ArrayList<>();
    for (int slot = low; slot < roster.end() && found.size() < limit; slot++) {
      if (roster.isTaken(slot)) {
        found.add(roster.get(slot));
      }
    }
    return found;
  }

  private Snapshot snapshot(Coroutine<?> coroutine, int depth, boolean locals) {
    boolean waits = coroutine.status == Coroutine.WAITING;
    List<Frame> frames =
        Traces.frames(
            coroutine,
            waits ? (int) Math.min((depth + 1L) * (RUNTIME_FRAMES + 1), Integer.MAX_VALUE) : 0);
    List<Snapshot.Call> calls = new ArrayList<>();
    List<Map<String, @Nullable Object>> values = new ArrayList<>();
    for (Frame frame : frames) {
      if (calls.size() < depth && !Contract.isRuntime(frame.layout().host())) {
        calls.add(new Snapshot.Call(frame.layout().place(frame.pc), new LinkedHashMap<>()));
        values.add(locals ? frame.locals() : Map.of());
      }
    }
    Coroutine<?> parent = coroutine.ties == null ? null : coroutine.ties.parent;
    Snapshot snapshot =
        new Snapshot(
            coroutine.id,
            parent == null ? 0 : parent.id,
            coroutine.home().id,
            coroutine.name(),
            waits ? WaitNames.awaited(coroutine, frames) : "",
            WaitNames.remaining(coroutine),
            coroutine.home().clock.stands,
            (int) runner.clocks.frame() - coroutine.born,
            calls);
    // Last, since this runs the program's code, which may change anything.
    for (int i = 0; i < calls.size(); i++) {
      Map<String, String> texts = calls.get(i).locals();
      values
          .get(i)
          .forEach(
              (name, value) ->
                  runner.callbacks.run(runner.root, () -> texts.put(name, Values.render(value))));
    }
    return snapshot;
  }
}
