package dev.coro.internal.schedule;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.Traces;
import dev.coro.internal.queue.PassQueue;
import dev.coro.internal.queue.SlotSet;
import java.util.List;

/** Checks what {@link Task} says of its states. It visits everything, so it is for tests. */
public final class Invariants {
  private final Runner runner;

  private Invariants(Runner runner) {
    this.runner = runner;
  }

  /**
   * Throws an {@link AssertionError} if the scheduler's state is not sound. It may be called
   * wherever the program's code runs.
   */
  public static void check(Runner runner) {
    new Invariants(runner).checkAll();
  }

  /** Returns how many tasks are queued for the passes of the next frame. No other is visited. */
  public static int queuedCount(Runner runner) {
    int count = 0;
    for (Task task : runner.queues.roster.toList()) {
      count += task.step != Steps.NONE && new Invariants(runner).isQueued(task) ? 1 : 0;
    }
    return count;
  }

  private void checkAll() {
    boolean inside = runner.entry.isEntered();
    require(inside || (runner.busy == 0 && !runner.isInTask()), "it is busy after its last exit");
    require(inside || runner.queues.woken.isEmpty(), "a woken task has been left");
    require(inside || !runner.skips.hasReady(), "a skip has been left");
    require(runner.request == 0, "a request has been left");
    require(!runner.isInTask() || runner.running().isRunning(), "the cursor is wrong");
    long lastId = 0;
    for (Task task : runner.queues.roster.toList()) {
      require(task.id > lastId && runner.queues.roster.get(task.slot) == task, "slots are mixed");
      lastId = task.id;
      checkTask(task, inside);
    }
    for (byte step = 0; step < Steps.COUNT; step++) {
      checkQueue(runner.queues.of(step).due, step);
      checkQueue(runner.queues.of(step).arrivals, step);
    }
    for (ScopeNode scope : runner.root.subtree(false)) {
      List<Task> tasks = scope.tasks();
      require(scope.count() == tasks.size(), "a scope's count of tasks is wrong");
      // A task that has closed its own scope keeps those above busy until its next wait.
      require(inside || scope.isIdle() == tasks.isEmpty(), "a scope is wrongly idle or busy");
      require(inside || !scope.closed || tasks.isEmpty(), "a closed scope has a task");
    }
  }

  private void checkTask(Task task, boolean inside) {
    require(task.isLive() && task.scope != null, task + " has ended, but has a slot");
    boolean stopping = task.is(Task.STOPPING);
    require(inside || (task.status == Task.WAITING && !stopping), task + " is half done");
    if (task.isRunning() || stopping) {
      return;
    }
    Frame steady = runner.queues.steady.bySlot[task.slot];
    require(
        steady == null
            || (steady == Traces.innermost(task)
                && task.step == Steps.UPDATE
                && !task.is(Task.PACED)),
        task + " is not steady");
    require(task.isUnstarted() == Traces.frames(task, 1).isEmpty(), task + " has lost its calls");
    boolean linked = task.relations != null && task.relations.waiting.isLinked();
    boolean asleep = task.timeline != Task.AWAKE;
    boolean queued = task.step != Steps.NONE && isQueued(task);
    boolean parked = linked && task.awaited() == null;
    require(!asleep || RunQueues.timelineOf(task).contains(task.slot), task + " has no alarm");
    require((task.step != Steps.NONE) == (queued || parked), task + " is not where its step says");
    require(!parked || runner.pauses.pausedBy(task.home()) != null, task + " has stayed parked");
    int places = (asleep ? 1 : 0) + (queued ? 1 : 0) + (parked ? 1 : 0);
    require(places == 1 || (places == 0 && task.awaited() != null), task + " is not in one place");
    require(linked || !(task.awaited() instanceof WaitList), task + " is not in its list");
    if (task.awaited() instanceof ChildGroup group) {
      require(!group.isDecided(), task + " waits for a group that is decided");
    }
    Task parent = task.parent();
    require(inside || parent == null || parent.isLive(), task + " has outlived its parent");
  }

  private boolean isQueued(Task task) {
    PassQueue queue = runner.queues.of(task.step);
    require(!queue.due.contains(task.slot) || !queue.arrivals.contains(task.slot), "queued twice");
    return queue.due.contains(task.slot) || queue.arrivals.contains(task.slot);
  }

  private void checkQueue(SlotSet slots, byte step) {
    for (int slot = slots.next(0); slot >= 0; slot = slots.next(slot + 1)) {
      boolean taken = slot < runner.queues.roster.end() && runner.queues.roster.isTaken(slot);
      require(taken && runner.queues.roster.get(slot).step == step, "a queue has a stale slot");
    }
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new AssertionError("the scheduler is not sound: " + fault);
    }
  }
}
