package dev.coro.internal.schedule;

import dev.coro.internal.frame.Traces;
import dev.coro.internal.time.Clock;
import dev.coro.internal.time.Nanos;
import dev.coro.internal.time.Timeline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The waits for seconds within a {@link Skip}, for as long as that advances with no break. The
 * tasks stay in their queues meanwhile; {@link #close} moves the deadlines of those that are left.
 */
final class Agenda {
  /** A deadline, in the terms of {@link Skip#skipped}. */
  static final class Due implements Comparable<Due> {
    final Task task;
    private final long exact;
    private final long earliest;

    /** Within a batch: 0, or for a time-out 1 more than the highest of those inside it. */
    private int rank;

    private Due(Task task, long exact, long tolerance) {
      this.task = task;
      this.exact = exact;
      this.earliest = exact - tolerance;
    }

    /** Returns whether its task is still in the wait that it was made for. */
    boolean holds() {
      Timing timing = task.timing();
      return timing != null && timing.due == this && isTimed(task);
    }

    @Override
    public int compareTo(Due other) {
      return Long.signum(earliest - other.earliest);
    }
  }

  private static final Comparator<Due> AS_IN_A_FRAME =
      new Comparator<>() {
        @Override
        public int compare(Due a, Due b) {
          return a.rank != b.rank ? a.rank - b.rank : Long.compare(a.task.id, b.task.id);
        }
      };

  final Skip skip;
  private final PriorityQueue<Due> coming = new PriorityQueue<>();
  private final List<Due> batch = new ArrayList<>();

  Agenda(Skip skip) {
    this.skip = skip;
    for (Task task : skip.root.family()) {
      add(task);
    }
  }

  /** Returns whether a task itself waits for a finite number of seconds. */
  static boolean isTimed(Task task) {
    return task.isLive() && !task.isRunning() && (task.is(Task.TIMED) || counting(task) != null);
  }

  private static @Nullable TimedCall counting(Task task) {
    return Traces.innermost(task) instanceof TimedCall call
            && call.isCounting()
            && Nanos.of(call.seconds()) < Nanos.LIMIT
        ? call
        : null;
  }

  /** Takes note of a task's wait, if that is for seconds. */
  void add(Task task) {
    if (!isTimed(task)) {
      return;
    }
    long left = 0;
    long tolerance = 0;
    TimedCall call = counting(task);
    if (call != null) {
      left = call.end() - Timings.now(task);
      tolerance = Nanos.tolerance(Nanos.of(call.seconds()));
    } else if (sleepsForTime(task)) {
      Timeline timeline = RunQueues.timelineOf(task);
      tolerance = task.tolerance();
      left = timeline.deadline(task.slot) - timeline.now() + tolerance;
    }
    Due due = new Due(task, skip.skipped + Math.max(0, left), tolerance);
    coming.add(due);
    task.ownTiming().due = due;
  }

  /** Returns the task whose deadline is next, if there is one. */
  @Nullable Task first() {
    while (!coming.isEmpty() && !coming.element().holds()) {
      coming.remove();
    }
    return coming.isEmpty() ? null : coming.element().task;
  }

  /** Skips to the next deadline, and returns all that tie with it, in the order of a frame. */
  List<Due> advance() {
    batch.clear();
    long time = 0;
    while (first() != null && (batch.isEmpty() || coming.element().earliest - time <= 0)) {
      Due due = coming.element();
      time = batch.isEmpty() || due.exact - time < 0 ? due.exact : time;
      batch.add(due);
      coming.remove();
    }
    if (!batch.isEmpty() && time - skip.skipped > 0) {
      skip.skipped = time;
    }
    batch.sort(AS_IN_A_FRAME);
    rankTimeouts();
    batch.sort(AS_IN_A_FRAME);
    return batch;
  }

  private void rankTimeouts() {
    for (Due due : batch) {
      due.rank = due.task.awaited() == null ? 0 : 1;
    }
    for (int i = batch.size() - 1; i >= 0; i--) { // so children come before their parents
      Due inner = batch.get(i);
      Due outer = inner.rank == 0 ? null : enclosing(inner.task);
      if (outer != null) {
        outer.rank = Math.max(outer.rank, inner.rank + 1);
      }
    }
  }

  /** As in {@link Timeouts}, a time-out does not enclose what its task has merely forked. */
  private @Nullable Due enclosing(Task task) {
    Task child = task;
    for (Task parent = task.parent(); parent != null; parent = parent.parent()) {
      Timing timing = parent.timing();
      boolean awaited = child.relations().group != null;
      if (awaited && timing != null && timing.due != null && timing.due.rank > 0) {
        return timing.due;
      }
      child = parent;
    }
    return null;
  }

  /** Takes the time that has been skipped off the sleep of those who are still waiting. */
  void close() {
    batch.addAll(coming);
    for (Due due : batch) {
      Task task = due.task;
      if (due.holds() && sleepsForTime(task)) {
        Timeline timeline = RunQueues.timelineOf(task);
        timeline.remove(task.slot);
        timeline.add(task.slot, due.earliest - skip.skipped);
      }
      Timing timing = task.timing();
      if (timing != null && timing.due == due) {
        timing.due = null;
      }
    }
  }

  /** The others have no time left: they asked for none, or are queued already. */
  private static boolean sleepsForTime(Task task) {
    return task.timeline == Clock.SCALED || task.timeline == Clock.REAL;
  }
}
