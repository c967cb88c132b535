package dev.coro.internal.schedule;

import dev.coro.internal.queue.Chain;
import dev.coro.internal.time.Clock;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps those in a paused scope from running. Pausing visits nobody: whoever's turn comes is parked
 * on the nearest paused scope, and costs nothing more until that pause ends.
 */
public final class Pauses {
  /** False if no scope has been paused in this frame, so that the hot path need not ask. */
  boolean mayHold;

  private final RunQueues queues;
  private int pausedScopes;

  /** Counts the changes, after each of which a scope's {@code pausedBy} is out of date. */
  private long version;

  Pauses(RunQueues queues) {
    this.queues = queues;
  }

  void beginFrame() {
    mayHold = pausedScopes > 0;
  }

  void began() {
    version++;
    pausedScopes++;
    mayHold = true;
    queues.steady.interrupt();
  }

  void ended(ScopeNode scope) {
    version++;
    pausedScopes--;
    Chain<Task> tasks = scope.parked;
    while (tasks != null && !tasks.isEmpty()) {
      Task task = Objects.requireNonNull(tasks.removeFirst());
      queues.enqueue(task, task.step);
    }
    Chain<ScopeNode.Owner> owners = scope.parkedOwners;
    while (owners != null && !owners.isEmpty()) {
      Objects.requireNonNull(owners.removeFirst()).unparked();
    }
  }

  /** Returns the nearest scope that is paused now, from this one up. */
  @Nullable ScopeNode pausedBy(ScopeNode scope) {
    if (pausedScopes == 0) {
      return null;
    }
    ScopeNode top = scope;
    while (top.pausedByVersion != version && !top.paused && top.parent != null) {
      top = top.parent;
    }
    ScopeNode found = top.pausedByVersion == version ? top.pausedBy : null;
    if (top.paused) {
      found = top;
    }
    for (ScopeNode below = scope; below != top; below = below.above()) {
      below.pausedBy = found;
      below.pausedByVersion = version;
    }
    return found;
  }

  /** At a task's turn: returns whether its scope is paused, or was when this frame began. */
  boolean hold(Task task) {
    ScopeNode paused = pausedBy(task.home());
    if (paused == null && !task.home().clock.stands()) {
      return false;
    }
    if (task.step == Steps.EXPIRED || task.step == Steps.EXPIRED_AT_END) {
      // It expires again after the pause, when a child that was held too can still win.
      queues.putToSleep(task, Clock.FRAMES, 1);
      queues.leaveStep(task);
      return true;
    }
    // A wake-up that meets a pause is served in UPDATE. A wait for a step still wants that step.
    byte step = task.step <= Steps.LATER ? task.step : Steps.UPDATE;
    if (paused == null) {
      queues.requeue(task, step);
    } else {
      park(task, step, paused);
    }
    return true;
  }

  /** At the turn of a woken task: returns whether its scope is paused. */
  boolean holdWoken(Task task) {
    ScopeNode paused = pausedBy(task.home());
    if (paused != null) {
      park(task, Steps.UPDATE, paused);
    }
    return paused != null;
  }

  /**
   * As {@link #hold(Task)}, for the owner of a scope.
   *
   * @param link is put into a chain, if the owner is to wait for {@code unparked}
   */
  public boolean hold(ScopeNode scope, Chain.Link<ScopeNode.Owner> link) {
    if (!mayHold) {
      return false;
    }
    ScopeNode paused = pausedBy(scope);
    if (paused != null) {
      if (paused.parkedOwners == null) {
        paused.parkedOwners = new Chain<>();
      }
      paused.parkedOwners.append(link);
    }
    return paused != null || scope.clock.stands();
  }

  private void park(Task task, byte step, ScopeNode paused) {
    if (paused.parked == null) {
      paused.parked = new Chain<>();
    }
    Chain.Link<Task> link = task.relations().waiting;
    queues.of(step).arrivals.reserve(task.slot); // so that ending the pause cannot fail
    queues.remove(task);
    task.step = step;
    paused.parked.append(link);
  }
}
