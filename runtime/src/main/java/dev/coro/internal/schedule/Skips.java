package dev.coro.internal.schedule;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Fast-forwards tasks. A {@link Skip} is <i>ready</i> when its root may have come to wait for
 * seconds, and then takes its turn among the woken tasks. One that meets a pause, or has used up
 * its share of a frame, is <i>deferred</i> to its root's turn in the next frame.
 */
final class Skips {
  /** The most waits that one skip runs out in one frame. */
  static final int MAX_PER_FRAME = 100_000;

  private final Runner runner;
  private final PriorityQueue<Skip> ready = new PriorityQueue<>(1);
  private List<Skip> deferred = new ArrayList<>();

  /** That of the skip which is advancing. */
  private @Nullable Agenda agenda;

  Skips(Runner runner) {
    this.runner = runner;
  }

  /** Begins to skip a live task, unless that has been asked for already. */
  void begin(Task root) {
    Skip outer = root.ownTiming().skip;
    if (outer != null && outer.root == root) {
      return;
    }
    Skip skip = new Skip(root);
    skip.outer = outer;
    List<Task> family = root.family();
    for (Task task : family) {
      task.ownTiming();
    }
    makeReady(skip);
    for (Task task : family) {
      Timing timing = task.ownTiming();
      if (timing.skip == outer) {
        timing.skip = skip;
      } else if (timing.skip != null && timing.skip.outer == outer) {
        timing.skip.outer = skip;
      }
    }
  }

  /** Is told of each task with a timing that has begun a wait. */
  void suspended(Task task, Timing timing) {
    timing.due = null;
    if (agenda != null && agenda.skip.covers(timing)) {
      agenda.add(task);
    }
    for (Skip skip = timing.skip; skip != null; skip = skip.outer) {
      if (!skip.queued && holdsUp(task, skip.root) && timedIn(task) != null) {
        makeReady(skip);
      }
    }
  }

  private void makeReady(Skip skip) {
    ready.add(skip);
    skip.queued = true;
    runner.interrupt();
  }

  boolean hasReady() {
    return !ready.isEmpty();
  }

  /** Returns whether a skip's turn comes before that of the first woken task, if there is one. */
  boolean goesBefore(int wokenSlot) {
    if (ready.isEmpty() || agenda != null) {
      return false;
    }
    return wokenSlot < 0 || ready.element().root.id < runner.queues.roster.get(wokenSlot).id;
  }

  /** Returns the deferred skips in start order. Each is to be given to {@link #resume}. */
  List<Skip> takeDeferred() {
    if (deferred.isEmpty()) {
      return List.of();
    }
    List<Skip> taken = deferred;
    deferred = new ArrayList<>();
    Collections.sort(taken);
    return taken;
  }

  void defer(Skip skip) {
    deferred.add(skip);
    skip.queued = true;
  }

  /**
   * Lets go of the skips whose roots have ended, as those may come back with skips of their own.
   */
  void forgetEnded() {
    List<Skip> live = new ArrayList<>();
    for (Skip skip : deferred) {
      if (skip.root.isLive()) {
        live.add(skip);
      }
    }
    deferred = live;
  }

  void resume(Skip skip) {
    if (skip.root.home().clock.stands()) {
      deferred.add(skip);
    } else {
      makeReady(skip);
    }
  }

  /** Advances the first of the ready skips as far as it can go. */
  void advanceFirst() {
    Skip skip = ready.remove();
    boolean held = false;
    try {
      if (skip.root.isLive()) {
        agenda = new Agenda(skip);
        held = advance(agenda);
      }
    } finally {
      Agenda done = agenda;
      agenda = null;
      skip.queued = held;
      if (done != null) {
        done.close();
      }
    }
    if (held) {
      deferred.add(skip);
    }
  }

  /** Returns whether it has been held up by a pause or by the limit. */
  private boolean advance(Agenda plan) {
    Skip skip = plan.skip;
    if (skip.frame != runner.time.frame()) {
      skip.frame = runner.time.frame();
      skip.spent = 0;
    }
    if (isAnyWoken(skip)) {
      runner.resumeWoken(); // what they do comes before any deadline
    }
    for (Task reason = reasonToGoOn(plan, null);
        reason != null;
        reason = reasonToGoOn(plan, reason)) {
      if (skip.spent >= MAX_PER_FRAME || isPaused(reason)) {
        return true;
      }
      for (Agenda.Due due : plan.advance()) {
        if (due.holds() && !isPaused(due.task)) {
          skip.spent++;
          runner.resumeQueued(due.task);
          runner.resumeWoken();
        }
      }
    }
    return false;
  }

  private boolean isAnyWoken(Skip skip) {
    RunQueues queues = runner.queues;
    for (int slot = queues.woken.next(0); slot >= 0; slot = queues.woken.next(slot + 1)) {
      Timing timing = queues.roster.get(slot).timing();
      if (timing != null && skip.covers(timing)) {
        return true;
      }
    }
    return false;
  }

  private boolean isPaused(Task task) {
    return runner.pauses.pausedBy(task.home()) != null;
  }

  /** Returns a task through which the root waits for seconds. It tries the likely ones first. */
  private static @Nullable Task reasonToGoOn(Agenda plan, @Nullable Task last) {
    Task root = plan.skip.root;
    if (last != null && Agenda.isTimed(last) && holdsUp(last, root)) {
      return last;
    }
    Task next = plan.first();
    return next == null || holdsUp(next, root) ? next : timedIn(root);
  }

  /** Returns whether a task is the root, or the root waits for it through a line of children. */
  private static boolean holdsUp(Task task, Task root) {
    Task child = task;
    while (child != root) {
      Task parent = child.parent();
      if (parent == null || !waitsFor(parent, child)) {
        return false;
      }
      child = parent;
    }
    return true;
  }

  private static boolean waitsFor(Task parent, Task child) {
    Awaitable awaited = parent.awaited();
    return awaited != null
        && (awaited == child.relations().group || awaited == child.relations().waiters);
  }

  /** Returns a task that waits for seconds, among one and the children that it waits for. */
  private static @Nullable Task timedIn(Task top) {
    if (Agenda.isTimed(top) || top.awaited() == null) {
      return Agenda.isTimed(top) ? top : null;
    }
    Deque<Task> open = new ArrayDeque<>();
    for (Task task = top; task != null; task = open.poll()) {
      if (Agenda.isTimed(task)) {
        return task;
      }
      if (task.awaited() instanceof ChildGroup group) {
        open.addAll(group.children);
      } else if (task.awaited() instanceof WaitList list
          && list.subject instanceof Task other
          && other.parent() == task) {
        open.add(other);
      }
    }
    return null;
  }
}
