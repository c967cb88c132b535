package dev.coro.internal.inspect;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.Traces;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.ScopeNode;
import dev.coro.internal.schedule.Task;
import dev.coro.internal.schedule.TaskState;
import dev.coro.internal.schedule.WaitKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes the snapshots of a scheduler that its dump and the inspector show. */
public final class LiveView implements SchedulerView {
  /** The runtime's saved calls that a snapshot may have to skip between two of the program's. */
  private static final int RUNTIME_CALLS = 3;

  private final Runner runner;

  public LiveView(Runner runner) {
    this.runner = runner;
  }

  @Override
  public void addObserver(Observer observer) {
    runner.callbacks.addObserver(observer);
  }

  @Override
  public void removeObserver(Observer observer) {
    runner.callbacks.removeObserver(observer);
  }

  @Override
  public @Nullable Thread thread() {
    return runner.owner.get();
  }

  @Override
  public int count() {
    return runner.queues.count();
  }

  @Override
  public List<Snapshot> coroutines(long afterId, int limit, int depth, boolean locals) {
    List<Snapshot> snapshots = new ArrayList<>();
    for (Task task : runner.queues.after(afterId, limit)) {
      TaskState state = TaskState.of(task);
      if (state != null) { // a local's toString may have stopped it
        snapshots.add(snapshot(task, state, depth, locals));
      }
    }
    return snapshots;
  }

  @Override
  public List<Snapshot.OfScope> scopesOf(long coroutineId) {
    List<Snapshot.OfScope> scopes = new ArrayList<>();
    Task task = runner.queues.find(coroutineId);
    TaskState state = task == null ? null : TaskState.of(task);
    for (ScopeNode scope = state == null ? null : state.scope();
        scope != null;
        scope = scope.parent) {
      long parent = scope.parent == null ? 0 : scope.parent.id();
      scopes.add(
          new Snapshot.OfScope(scope.id(), parent, scope.name(), scope.isPaused(), scope.scale()));
    }
    return scopes;
  }

  @Override
  public boolean stop(long coroutineId) {
    Task task = runner.queues.find(coroutineId);
    if (task != null) {
      runner.termination.stopFromOutside(task);
    }
    return task != null;
  }

  @Override
  public void overridePace(boolean hold, double factor) {
    runner.overridePace(hold, factor);
  }

  private Snapshot snapshot(Task task, TaskState state, int depth, boolean locals) {
    long needed = state.kind() == WaitKind.NOTHING ? 0 : (depth + 1L) * (RUNTIME_CALLS + 1);
    List<Snapshot.Call> calls = new ArrayList<>();
    List<Map<String, @Nullable Object>> values = new ArrayList<>();
    for (Frame frame : Traces.frames(task, (int) Math.min(needed, Integer.MAX_VALUE))) {
      if (calls.size() < depth && !frame.layout().isOfRuntime()) {
        calls.add(new Snapshot.Call(frame.layout().place(frame.pc), new LinkedHashMap<>()));
        values.add(locals ? frame.locals() : Map.of());
      }
    }
    // Last, since this runs the program's code, which may change anything.
    for (int i = 0; i < calls.size(); i++) {
      Map<String, String> texts = calls.get(i).locals();
      values
          .get(i)
          .forEach(
              (name, value) ->
                  runner.callbacks.run(runner.root, () -> texts.put(name, Values.render(value))));
    }
    return new Snapshot(
        state.id(),
        state.parent(),
        state.scope().id(),
        state.scope().name(),
        state.name(),
        WaitDescriptions.awaited(state),
        WaitDescriptions.remaining(state),
        state.paused(),
        state.age(),
        calls);
  }
}
