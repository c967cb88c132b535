package dev.coro.internal.schedule;

import dev.coro.internal.frame.Strands;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Replaces what a scope holds with a {@link StageImage}, and runs none of the program's code but
 * the {@code hashCode} and {@code equals} of keys. First {@link #clear}, then {@link #install}.
 */
public final class StageChange {
  private final StageImage image;
  private final ScopeNode top;
  private final Runner runner;

  /** Takes an image whose top scope is the one to change. */
  public StageChange(StageImage image) {
    this.image = image;
    this.top = image.top();
    this.runner = top.runner;
  }

  /**
   * Ends the tasks and closes the scopes that are there now. Whoever waits for them from outside
   * goes on in the next frame, unless the image brings them back.
   */
  public void clear() {
    List<Task> old = top.tasks();
    List<ScopeNode> scopes = top.subtree(false);
    for (Task task : old) {
      runner.queues.remove(task);
    }
    for (TaskImage kept : image.tasks) {
      if (kept.task.scope != null) {
        keepOutsiders(kept);
      }
    }
    for (Task task : old) {
      if (task.scope != null) {
        discard(task);
      }
    }
    ScopeImage first = image.scopes.get(0);
    for (ScopeNode scope : scopes) {
      if (scope.owner != null && (scope != top || first.owner != null)) {
        scope.owner.retire();
      }
      if (scope != top) {
        scope.closed = true;
        scope.detach();
      }
    }
    if (top.ownsClock) {
      top.clock.close();
    }
    runner.skips.forgetEnded();
  }

  /** Ends a task that is about to come back, but leaves it those who wait for it. */
  private void keepOutsiders(TaskImage kept) {
    Task task = kept.task;
    Relations old = task.relations;
    end(task);
    if (old != null && (old.waiters != null || old.atEnd != null)) {
      task.relations().waiters = old.waiters;
      for (Runnable step : old.atEnd == null ? List.<Runnable>of() : old.atEnd.toList()) {
        if (step instanceof Broadcast.Feed feed && !kept.atEnd.contains(feed)) {
          feed.closeQuietly();
        }
      }
      task.relations().atEnd = old.atEnd;
    }
  }

  private void discard(Task task) {
    Relations old = task.relations;
    end(task);
    if (old != null && old.waiters != null) {
      old.waiters.releaseInNextFrame();
    }
    for (Runnable step :
        old == null || old.atEnd == null ? List.<Runnable>of() : old.atEnd.toList()) {
      if (step instanceof Broadcast.Feed feed) {
        feed.closeQuietly();
      } else {
        runner.inbox.addInput(step);
      }
    }
  }

  private void end(Task task) {
    task.flags |= Task.STOPPING;
    runner.queues.roster.remove(task.slot);
    task.home().dismiss(task);
    task.end(null, null);
    task.relations = null;
    Strands.setCalls(task, List.of());
  }

  /** Makes the image's scopes and tasks live. */
  public void install() {
    runner.codeChanges = 0; // a snapshot may be older than a hot swap
    StageImage.Whole whole = image.whole;
    if (whole != null) {
      runner.time.restore(whole.time());
      runner.starts.lastId = whole.lastTaskId();
      runner.lastScopeId = whole.lastScopeId();
      runner.inbox.replaceOwnWork(whole.work());
    }
    for (ScopeImage scope : image.scopes) {
      install(scope);
    }
    for (ScopeImage scope : image.closedScopes) {
      scope.apply();
    }
    List<TaskImage> inLine = new ArrayList<>();
    for (TaskImage task : image.tasks) {
      admit(task);
    }
    for (TaskImage task : image.tasks) {
      queue(task);
      if (task.awaited != null) {
        inLine.add(task);
      }
    }
    inLine.sort(Comparator.comparingInt(task -> task.place));
    for (TaskImage task : inLine) {
      join(task);
    }
  }

  private void install(ScopeImage saved) {
    ScopeNode scope = saved.scope;
    if (scope != top) {
      scope.id = image.whole == null ? ++runner.lastScopeId : saved.id;
      scope.above().children.append(scope.amongSiblings);
    }
    for (PauseHold hold : scope.holds == null ? List.<PauseHold>of() : scope.holds.toList()) {
      if (!saved.holds.contains(hold)) {
        hold.drop();
      }
    }
    saved.apply();
  }

  private void admit(TaskImage saved) {
    Task task = saved.task;
    task.prepareFor(saved.scope);
    if (saved.body != null) {
      task.relations().body = saved.body;
    }
    task.flags = saved.hasResult ? Task.HAS_RESULT : 0;
    task.name = saved.name;
    task.id = image.whole == null ? ++runner.starts.lastId : saved.id;
    task.born = (int) runner.time.frame() - saved.age;
    Strands.setCalls(task, saved.calls);
    runner.queues.reserve();
    runner.queues.admit(task);
    saved.scope.admit(task);
    if (saved.parent != null) {
      task.relations().parent = saved.parent;
      task.relations().amongSiblings = saved.parent.relations().children().add(task);
    }
    if (saved.tag != null) {
      saved.scope.tags().add(task, saved.tag, saved.tagIsKey);
    }
    pace(saved);
  }

  private void pace(TaskImage saved) {
    Timing above = saved.parent == null ? null : saved.parent.timing();
    Skip skip = above == null ? null : above.skip;
    if (saved.skips) {
      Skip own = new Skip(saved.task);
      own.outer = skip;
      own.skipped = saved.skipped;
      own.frame = runner.time.frame();
      own.spent = saved.skippedThisFrame;
      if (saved.skipIsDeferred) {
        runner.skips.defer(own);
      }
      skip = own;
    }
    if (skip != null || saved.withoutDrift) {
      Timing timing = saved.task.ownTiming();
      timing.skip = skip;
      timing.withoutDrift = saved.withoutDrift;
      timing.hasMoment = saved.withoutDrift && saved.hasMoment;
      timing.moment = saved.moment;
    }
  }

  private void queue(TaskImage saved) {
    Task task = saved.task;
    if (saved.step != TaskImage.NONE) {
      runner.queues.enqueue(task, (byte) saved.step);
    } else if (saved.timeline != TaskImage.NONE) {
      runner.queues.putToSleep(task, (byte) saved.timeline, saved.left);
    }
    if (saved.tolerance != TaskImage.NONE) {
      task.setTimed(saved.tolerance);
    }
    if (saved.delivery != null || saved.claimsFailure) {
      task.relations().delivery = saved.delivery;
      task.relations().claimsFailure = saved.claimsFailure;
    }
    if (saved.delivery instanceof ChildGroup group) {
      group.readopt();
    } else if (saved.claimsFailure && saved.delivery instanceof Task failed) {
      Failures.claim(failed);
    }
  }

  /** What it waits for may be outside the image, and be over by now. */
  private void join(TaskImage saved) {
    Task task = saved.task;
    if (saved.awaited instanceof ChildGroup group) {
      task.relations().awaited = group;
    } else if (saved.awaited instanceof Task other) {
      if (other.scope != null) {
        WaitList.forEndOf(other).add(task);
      } else {
        runner.queues.requeue(task, Steps.UPDATE);
      }
    } else if (saved.awaited instanceof WaitList list) {
      list.rejoin(task);
    }
  }

  /** Ends a task that has just been installed as stopped, and runs none of its calls. */
  public void endAtOnce(Task task) {
    for (Task child : task.relations().children().toList()) {
      child.relations().parent = null;
      child.relations().group = null;
    }
    task.relations().children = null;
    runner.busy++;
    try {
      runner.queues.remove(task);
      task.flags |= Task.STOPPING;
      Strands.setCalls(task, List.of());
      if (task.relations().delivery instanceof MessageQueue.Message) {
        runner.termination.giveBack(task);
      }
      runner.termination.finish(task, null, null);
    } finally {
      runner.busy--;
    }
    for (int slot = runner.queues.woken.next(0); slot >= 0; slot = runner.queues.woken.next(0)) {
      runner.queues.requeue(runner.queues.roster.get(slot), Steps.UPDATE);
    }
  }
}
