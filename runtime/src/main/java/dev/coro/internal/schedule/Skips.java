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
 * its share of a frame, is <i>deferred</i> to its root's turn in the next frame. One during which
 * another begins is <i>interrupted</i> until nothing else is woken or ready.
 */
final class Skips {
  /** The most waits that one skip runs out in one frame. */
  static final int MAX_PER_FRAME = 100_000;

  private final Runner runner;
  private final PriorityQueue<Skip> ready = new PriorityQueue<>(1);
  private final Deque<Skip> interrupted = new ArrayDeque<>(1);

  /** How many are ready or interrupted, which every start and every resume has to ask. */
  private int pending;

  private List<Skip> deferred = new ArrayList<>();

  /** That of the skip which is advancing. */
  private @Nullable Agenda agenda;

  /** Whether another has begun while it was. */
  private boolean givesWay;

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
    if (agenda != null) {
      givesWay = true;
      // They share the limit, or a script that skips child after child would never reach it.
      skip.frame = agenda.skip.frame;
      skip.spent = agenda.skip.spent;
    }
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
    if (agenda != null && agenda.skip.covers(task)) {
      agenda.add(task);
    }
    for (Skip skip = timing.skip; skip != null; skip = skip.outer) {
      if (!skip.queued && Holdups.mayHaveBegun(task, skip)) {
        makeReady(skip);
      }
    }
  }

  private void makeReady(Skip skip) {
    ready.add(skip);
    pending++;
    skip.queued = true;
    runner.queues.steady.interrupt();
  }

  boolean hasReady() {
    return pending > 0;
  }

  /** Returns whether a skip's turn comes before that of the first woken task, if there is one. */
  boolean goesBefore(int wokenSlot) {
    if (!hasReady() || agenda != null) {
      return false;
    }
    return wokenSlot < 0
        || (!ready.isEmpty() && ready.element().root.id < runner.queues.roster.get(wokenSlot).id);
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

  /** Advances the skip whose turn it is as far as it can go. */
  void advanceFirst() {
    Skip skip = ready.isEmpty() ? interrupted.pop() : ready.remove();
    pending--;
    boolean unfinished = false;
    givesWay = false;
    try {
      if (skip.root.isLive()) {
        agenda = new Agenda(skip);
        unfinished = advance(agenda);
      }
    } finally {
      Agenda done = agenda;
      agenda = null;
      skip.queued = unfinished;
      if (done != null) {
        done.close();
      }
    }
    if (unfinished && givesWay) {
      interrupted.push(skip);
      pending++;
    } else if (unfinished) {
      deferred.add(skip);
    }
  }

  /** Returns whether it has had to break off: for a pause, the limit or another skip. */
  private boolean advance(Agenda plan) {
    Skip skip = plan.skip;
    if (skip.frame != runner.time.frame()) {
      skip.frame = runner.time.frame();
      skip.spent = 0;
    }
    if (isAnyWoken(skip)) {
      runner.resumeWoken(); // what they do comes before any deadline
    }
    for (Task reason = Holdups.find(plan, null);
        reason != null;
        reason = Holdups.find(plan, reason)) {
      if (givesWay || skip.spent >= MAX_PER_FRAME || isPaused(reason)) {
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
      if (skip.covers(queues.roster.get(slot))) {
        return true;
      }
    }
    return false;
  }

  private boolean isPaused(Task task) {
    return runner.pauses.pausedBy(task.home()) != null;
  }
}
