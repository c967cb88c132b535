package dev.coro.internal.save.stage;

import dev.coro.internal.handle.Handles;
import dev.coro.internal.save.code.Calls;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.ScopeImage;
import dev.coro.internal.schedule.ScopeNode;
import dev.coro.internal.schedule.StageImage;
import dev.coro.internal.schedule.Task;
import dev.coro.internal.schedule.TaskImage;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the kinds of this package share during one save, load or snapshot. */
final class Transfer {
  final Handles handles;

  /** The scope that is saved, or loaded into. */
  final ScopeNode top;

  final Runner runner;

  /** A save or snapshot begins with it whole. A load fills it, in any order. */
  final StageImage image;

  /** For a load or a snapshot: what is to be done once the image has been installed. */
  final List<Runnable> afterInstall = new ArrayList<>();

  /** For a load: the saved calls, which can be made only once all objects are there. */
  final List<CallChain> chains = new ArrayList<>();

  /** For a load: the built-in calls whose lambda a patch has taken away, each with that problem. */
  final IdentityHashMap<Object, String> lost = new IdentityHashMap<>();

  final Calls calls = new Calls();

  private final IdentityHashMap<ScopeNode, ScopeImage> scopes;

  Transfer(Handles handles, ScopeNode top, StageImage image) {
    this.handles = handles;
    this.top = top;
    this.runner = top.runner;
    this.image = image;
    scopes = new IdentityHashMap<>(image.scopes.size());
    for (ScopeImage scope : image.scopes) {
      scopes.put(scope.scope, scope);
    }
  }

  /** Returns null unless the scope is open, and among those that are being saved. */
  @Nullable ScopeImage imageOf(@Nullable ScopeNode scope) {
    return scopes.get(scope);
  }

  /** Returns null unless the task is live, and among those that are being saved. */
  @Nullable TaskImage imageOf(Task task) {
    return image.find(task);
  }

  /** Returns the state of a public object, which may come from a file. */
  <S> S stateOf(@Nullable Object handle, Class<S> type) {
    Object state = handles.stateOf(handle);
    if (!type.isInstance(state)) {
      throw Refusal.corrupt("a record of the scheduler refers to the wrong kind of object");
    }
    return type.cast(state);
  }

  static Refusal outside(String what) {
    return Refusal.unsavable(
        what
            + " is live outside the scope that is being saved. Save a scope that holds both, make it an external, or keep the reference in a transient field");
  }
}
