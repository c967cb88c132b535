package dev.coro.internal.schedule;

import dev.coro.internal.time.FrameTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A scope with all that is live in it, as plain data: what a save writes, and what a snapshot
 * keeps. {@link StageChange} puts it into a scheduler.
 */
public final class StageImage {
  /** What only a scheduler has. Its work is that which its own thread has posted. */
  public record Whole(
      FrameTime.Image time, long lastTaskId, long lastScopeId, List<Runnable> work) {}

  /** Oldest first, so the first is the top one, and parents come before their children. */
  public final List<ScopeImage> scopes = new ArrayList<>();

  /** Those that are closed and only referred to, in any order. */
  public final List<ScopeImage> closedScopes = new ArrayList<>();

  /** In start order. */
  public final List<TaskImage> tasks = new ArrayList<>();

  public @Nullable Whole whole;

  /** Where {@link #find} looks first, since tasks are mostly asked for in order. */
  private int next;

  /** Throws unless this thread may take or replace the state of a scheduler now. */
  public static void requireRest(Runner runner, String method) {
    runner.owner.check();
    if (!runner.entry.isAtRest()) {
      throw new IllegalStateException(
          method
              + " cannot be called from inside the scheduler's coroutines or callbacks. Set a flag there, and call it from the game's loop.");
    }
  }

  public static StageImage of(ScopeNode top) {
    StageImage image = new StageImage();
    Runner runner = top.runner;
    for (ScopeNode scope : top.closed ? List.of(top) : ScopeNode.stillOpen(top.subtree(false))) {
      image.scopes.add(ScopeImage.of(scope, scope == top));
    }
    IdentityHashMap<Task, Integer> places = new IdentityHashMap<>();
    for (Task task : top.tasks()) {
      TaskImage taken = TaskImage.of(task);
      if (taken.awaited instanceof WaitList list && list.isFair()) {
        if (!places.containsKey(task)) {
          list.number(places);
        }
        taken.place = places.getOrDefault(task, 0);
      }
      image.tasks.add(taken);
    }
    if (top.parent == null) {
      image.whole =
          new Whole(
              runner.time.image(),
              runner.starts.lastId,
              runner.lastScopeId,
              runner.inbox.ownWork());
    }
    return image;
  }

  public ScopeNode top() {
    return scopes.get(0).scope;
  }

  /** Returns the image of a task, or null if it is not among these. */
  public @Nullable TaskImage find(Task task) {
    int low = 0;
    int high = tasks.size() - 1;
    for (int at = Math.min(next, high); low <= high; at = (low + high) >>> 1) {
      TaskImage image = tasks.get(at);
      if (image.task == task) {
        next = at + 1;
        return image;
      } else if (image.id < task.id) {
        low = at + 1;
      } else {
        high = at - 1;
      }
    }
    return null;
  }

  /** Hashes and compares the keys as installing will, so that one which throws does so now. */
  public void rehearseKeys() {
    IdentityHashMap<ScopeNode, Tags> byScope = new IdentityHashMap<>();
    for (TaskImage task : tasks) {
      if (task.tag != null) {
        Task standIn = Ending.blank(task.scope.runner);
        byScope
            .computeIfAbsent(task.scope, scope -> new Tags())
            .add(standIn, task.tag, task.tagIsKey);
      }
    }
  }

  /** Returns what is wrong with an image from a file, or null if a scheduler can run it. */
  public @Nullable String fault() {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    long lastId = 0;
    for (ScopeImage scope : scopes) {
      boolean inTree = seen.isEmpty() ? scope.clock != null : seen.contains(scope.scope.parent);
      if (!inTree || scope.closed || scope.id <= lastId || !seen.add(scope.scope)) {
        return "its scopes are no tree";
      }
      if (scope.owner != null && !seen.add(scope.owner)) {
        return "a behaviour has two scopes";
      }
      lastId = scope.id;
    }
    for (ScopeImage scope : closedScopes) {
      if (scope.owner != null && !seen.add(scope.owner)) {
        return "a behaviour has two scopes";
      }
    }
    if (whole != null && (whole.lastScopeId < lastId || whole.lastScopeId > Long.MAX_VALUE / 2)) {
      return "its scopes are miscounted";
    }
    return faultOfTasks(seen);
  }

  private @Nullable String faultOfTasks(Set<Object> open) {
    IdentityHashMap<Task, TaskImage> earlier = new IdentityHashMap<>(tasks.size());
    long lastId = 0;
    for (TaskImage task : tasks) {
      TaskImage parent = task.parent == null ? null : earlier.get(task.parent);
      if (task.parent != null && (parent == null || parent.scope != task.scope)) {
        return "a coroutine has no proper parent";
      }
      if (task.id <= lastId || !open.contains(task.scope) || earlier.put(task.task, task) != null) {
        return "its coroutines are out of order";
      }
      if (!task.isConsistent()) {
        return "a coroutine has no proper wait";
      }
      lastId = task.id;
    }
    if (whole != null && (whole.lastTaskId < lastId || whole.lastTaskId > Long.MAX_VALUE / 2)) {
      return "its coroutines are miscounted";
    }
    for (TaskImage task : tasks) {
      boolean claimsNothing =
          task.claimsFailure
              && task.delivery != null
              && !(task.delivery instanceof Task failed && failed.status == Task.FAILED);
      boolean strayGroup = task.awaited instanceof ChildGroup && task.awaited != task.delivery;
      if (claimsNothing
          || strayGroup
          || (task.delivery instanceof ChildGroup group && !group.fits(task, earlier))) {
        return "a coroutine does not fit what it waits for";
      }
    }
    return null;
  }
}
