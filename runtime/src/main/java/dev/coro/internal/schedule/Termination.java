package dev.coro.internal.schedule;

import dev.coro.internal.queue.Chain;
import dev.coro.internal.queue.Roster;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Stops and ends tasks, and closes scopes. Children are stopped before their parent, with no
 * recursion however long the chain. Nobody who is woken by a stop runs until it is complete.
 *
 * <p>Once a task has been marked, nothing here needs memory to see it to its end.
 */
public final class Termination {
  private final Runner runner;
  private final RunQueues queues;

  Termination(Runner runner, RunQueues queues) {
    this.runner = runner;
    this.queues = queues;
  }

  public void stopFromOutside(Task task) {
    Object outer = runner.entry.enter();
    try {
      stop(task);
    } finally {
      runner.entry.exit(outer);
    }
  }

  /** Stops, in start order, the tasks that are live in a scope and below. */
  public void stopAllIn(ScopeNode scope) {
    Object outer = runner.entry.enter();
    try {
      stopAllEntered(scope);
    } finally {
      runner.entry.exit(outer);
    }
  }

  /** As {@link #stopAllIn}, for a caller that has passed the {@link Entry}. */
  public void stopAllEntered(ScopeNode scope) {
    if (scope.parent == null) {
      stopEverybody();
    } else {
      stopAll(scope.tasks());
    }
  }

  public void stopWithKey(ScopeNode scope, Object key) {
    Object outer = runner.entry.enter();
    try {
      stopKeyed(scope, key);
    } finally {
      runner.entry.exit(outer);
    }
  }

  public void stopStartedWith(ScopeNode scope, Object origin) {
    Object outer = runner.entry.enter();
    try {
      stopAll(scope.tags().find(origin, false));
    } finally {
      runner.entry.exit(outer);
    }
  }

  /** Closes a scope and all below it. */
  public void close(ScopeNode top) {
    Object outer = runner.entry.enter();
    runner.busy++;
    try {
      if (!top.closed) {
        closeAll(top.subtree(false), top.tasks());
      }
    } finally {
      runner.busy--;
      runner.entry.exit(outer);
    }
  }

  private void closeAll(List<ScopeNode> subtree, List<Task> tasks) {
    List<ScopeNode> scopes = ScopeNode.stillOpen(subtree);
    for (int i = 0; i < scopes.size(); i++) {
      ScopeNode scope = scopes.get(i);
      scope.closed = true;
      if (scope.owner != null) {
        scope.owner.retire();
      }
    }
    stopAll(tasks);
    for (int i = 0; i < scopes.size(); i++) {
      ScopeNode.Owner owner = scopes.get(i).owner;
      if (owner != null) {
        owner.destroyed();
      }
    }
    for (int i = 0; i < scopes.size(); i++) {
      scopes.get(i).detach();
    }
  }

  /** Stops the task with a key, and returns whether there was one. */
  boolean stopKeyed(ScopeNode scope, Object key) {
    List<Task> found = scope.tags().find(key, true);
    if (!found.isEmpty()) {
      scope.tags().remove(found.get(0));
      stop(found.get(0));
    }
    return !found.isEmpty();
  }

  /** Makes no list, since a program that has run out of memory may be trying to get some back. */
  private void stopEverybody() {
    Roster<Task> roster = queues.roster;
    long last = roster.count() == 0 ? 0 : roster.get(roster.end() - 1).id;
    runner.busy++;
    try {
      for (int slot = 0; slot < roster.end(); slot++) {
        if (roster.isTaken(slot) && roster.get(slot).id <= last) {
          stop(roster.get(slot));
        }
      }
    } finally {
      runner.busy--;
    }
  }

  void stopAll(List<Task> tasks) {
    runner.busy++;
    try {
      for (int i = 0; i < tasks.size(); i++) {
        stop(tasks.get(i));
      }
    } finally {
      runner.busy--;
    }
  }

  private void stop(Task task) {
    runner.busy++;
    try {
      if (mark(task)) {
        stopChildren(task);
        runner.unwind(task);
      }
    } finally {
      runner.busy--;
    }
  }

  void stopChildren(Task top) {
    Task task = top;
    while (true) {
      Chain<Task> children = task.relations == null ? null : task.relations.children;
      Task child = children == null ? null : children.removeFirst();
      if (child != null) {
        task = mark(child) ? child : task;
      } else if (task == top) {
        return;
      } else {
        Task parent = Objects.requireNonNull(task.parent());
        runner.unwind(task);
        task = parent;
      }
    }
  }

  /** Returns whether it is now up to the caller to unwind the task. */
  private boolean mark(Task task) {
    if (!task.isLive() || task.is(Task.STOPPING)) {
      return false;
    }
    task.flags |= Task.STOPPING;
    if (task.isRunning()) {
      queues.steady.forget(task.slot);
      return false;
    }
    cancelWait(task);
    return true;
  }

  /** Takes a task out of whatever it waits for, and gives back what it was woken with. */
  void cancelWait(Task task) {
    queues.remove(task);
    giveBack(task);
  }

  void giveBack(Task task) {
    Relations relations = task.relations;
    if (relations == null) {
      return;
    }
    if (relations.timing != null) {
      relations.timing.hasMoment = false;
      relations.timing.keepsMoment = false;
    }
    boolean claimed = relations.claimsFailure;
    Object delivery = relations.takeDelivery();
    try {
      if (claimed && delivery instanceof Task failed) {
        Failures.renounce(failed, runner.callbacks);
      } else if (delivery instanceof Returnable returnable) {
        returnable.giveBack();
      }
    } catch (RuntimeException | Error failure) { // mail may have gone on to another scheduler
      runner.entry.throwLater(failure);
    }
  }

  /** Ends a task that has no calls left. What it runs of the program's is outside any task. */
  void finish(Task task, @Nullable Object result, @Nullable Throwable failure) {
    ScopeNode scope = task.home();
    queues.roster.remove(task.slot);
    scope.dismiss(task);
    task.end(result, failure);
    int outer = runner.cursor;
    runner.cursor = Runner.NOBODY;
    try {
      if (task.relations != null) {
        announce(task, task.relations, scope);
      }
      if (failure != null) {
        Failures.reportUnlessClaimed(task, runner.callbacks);
      }
    } finally {
      runner.cursor = outer;
    }
  }

  private void announce(Task ended, Relations relations, ScopeNode scope) {
    if (relations.amongSiblings != null) {
      relations.amongSiblings.unlink();
    }
    stopChildren(ended);
    ended.relations = null;
    if (relations.group != null) {
      relations.group.childEnded(ended, relations.timing);
    }
    if (relations.waiters != null) {
      try {
        relations.waiters.wakeForEnd(ended, runner);
      } catch (RuntimeException | Error failure) { // from the error handler of another scheduler
        runner.entry.throwLater(failure);
      }
    }
    if (ended.status == Task.FAILED && runner.api.isFatal(ended.failure())) {
      runner.entry.throwLater(ended.failure()); // even if somebody has claimed it
    }
    while (relations.atEnd != null && !relations.atEnd.isEmpty()) {
      runner.callbacks.run(scope, Objects.requireNonNull(relations.atEnd.removeFirst()));
    }
  }
}
