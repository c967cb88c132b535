package dev.coro.internal.schedule;

import dev.coro.internal.queue.PassQueue;
import dev.coro.internal.queue.Roster;
import dev.coro.internal.queue.SlotSet;
import dev.coro.internal.time.Clock;
import dev.coro.internal.time.Nanos;
import dev.coro.internal.time.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Where waiting tasks are. Each has a slot in start order; a step is a set of slots, and so is
 * served in start order whatever its members waited for. A sleeper is only on its clock's timeline.
 *
 * <p>A task that moves is added to its new place first, so a lack of memory leaves it in the old.
 */
public final class RunQueues {
  private static final long NOT_TIMED = -1;

  final SteadyCalls steady = new SteadyCalls();

  final Roster<Task> roster =
      new Roster<>() {
        @Override
        protected void moved(Task task, int from, int to) {
          task.slot = to;
          steady.forget(from);
          if (task.step != Steps.NONE) {
            steps[task.step].rename(from, to);
          }
          if (task.timeline != Task.AWAKE) {
            timelineOf(task).rename(from, to);
          }
        }
      };

  /** Queues a sleeper whose time has come. Its timeline then lets go of it. */
  final IntConsumer ringer =
      new IntConsumer() {
        @Override
        public void accept(int slot) {
          Task task = roster.get(slot);
          byte step = task.awaited() == null ? Steps.UPDATE : Steps.EXPIRED;
          steps[step].due.add(slot);
          task.step = step;
          task.timeline = Task.AWAKE;
        }
      };

  /** It has room for every slot, so waking cannot fail. */
  final SlotSet woken;

  // The two sets of UPDATE, which most tasks pass.
  private final SlotSet due;
  private final SlotSet arrivals;

  private final PassQueue[] steps = new PassQueue[Steps.COUNT];

  /** Everything that is by slot has room for this many. */
  private int room;

  // What the running task has asked for with Requests.SLEEP.
  private byte sleepTimeline;
  private long sleepSpan;
  private long sleepTolerance;

  RunQueues() {
    for (int i = 0; i < steps.length; i++) {
      steps[i] = new PassQueue();
    }
    woken = steps[Steps.WOKEN].due;
    due = steps[Steps.UPDATE].due;
    arrivals = steps[Steps.UPDATE].arrivals;
  }

  /** Returns the number of live tasks. */
  public int count() {
    return roster.count();
  }

  /** Returns the first live tasks with a higher id, in start order. */
  public List<Task> after(long id, int limit) {
    // Ids rise with slots, so this is a binary search, which steps over gaps.
    int low = 0;
    int high = roster.end();
    while (low < high) {
      int middle = (low + high) >>> 1;
      int taken = middle;
      while (taken < high && !roster.isTaken(taken)) {
        taken++;
      }
      if (taken < high && roster.get(taken).id <= id) {
        low = taken + 1;
      } else {
        high = middle;
      }
    }
    List<Task> found = new ArrayList<>();
    for (int slot = low; slot < roster.end() && found.size() < limit; slot++) {
      if (roster.isTaken(slot)) {
        found.add(roster.get(slot));
      }
    }
    return found;
  }

  public @Nullable Task find(long id) {
    List<Task> next = after(id - 1, 1);
    return next.isEmpty() || next.get(0).id != id ? null : next.get(0);
  }

  /** Makes room, so that the next {@link #admit} cannot fail, nor queuing that task for UPDATE. */
  void reserve() {
    if (roster.end() >= room) {
      resize();
    }
  }

  /** Closes the gaps between slots if they are many. Nobody may be walking slots meanwhile. */
  void compact() {
    if (roster.hasManyGaps()) {
      room = 0;
      roster.compact();
    }
  }

  private void resize() {
    roster.reserve();
    woken.reserve(roster.capacity() - 1);
    arrivals.reserve(roster.capacity() - 1);
    steady.fit(roster.capacity());
    room = roster.capacity();
  }

  void admit(Task task) {
    task.slot = roster.add(task);
  }

  PassQueue of(byte step) {
    return steps[step];
  }

  /** Makes those who have arrived for a step due in it. */
  public void open(byte step) {
    steps[step].open();
  }

  /** Returns the request to sleep for a span of one of the running task's timelines. */
  public int sleep(byte timeline, long span) {
    sleepTimeline = timeline;
    sleepSpan = span;
    sleepTolerance = NOT_TIMED;
    return Requests.SLEEP;
  }

  /** As {@link #sleep}, for a wait for seconds, which may end early by a tolerance. */
  public int sleepTimed(byte timeline, long span, long tolerance) {
    sleep(timeline, span - tolerance);
    sleepTolerance = span < Nanos.LIMIT ? tolerance : NOT_TIMED;
    return Requests.SLEEP;
  }

  /** As {@link #sleepTimed}, in seconds. One with no time to take goes on in the next frame. */
  public int sleepSeconds(byte timeline, double seconds) {
    long span = Nanos.of(seconds);
    long tolerance = Nanos.tolerance(span);
    return span <= tolerance
        ? sleepTimed(Clock.FRAMES, 1, 0)
        : sleepTimed(timeline, span, tolerance);
  }

  /** Puts a task that has suspended where it has asked to be. */
  void add(Task task, int request) {
    task.flags &= ~Task.TIMED;
    if (request == Requests.SLEEP) {
      putToSleep(task, sleepTimeline, sleepSpan);
      if (sleepTolerance != NOT_TIMED) {
        task.setTimed((int) Math.min(sleepTolerance, Integer.MAX_VALUE));
      }
    } else if (request != Requests.JOINED) {
      enqueue(task, (byte) (request - 1));
    }
  }

  void putToSleep(Task task, byte timeline, long span) {
    task.home().clock.timeline(timeline).add(task.slot, span);
    task.timeline = timeline;
  }

  /** Queues a task that is in no queue for the next pass of a step. */
  void enqueue(Task task, byte step) {
    steps[step].arrivals.add(task.slot);
    task.step = step;
  }

  /** As {@link #enqueue} for UPDATE, which cannot fail. */
  void enqueueForUpdate(Task task) {
    arrivals.add(task.slot);
    task.step = Steps.UPDATE;
  }

  /** Moves a task from wherever it waits to the next pass of a step. */
  void requeue(Task task, byte step) {
    steps[step].arrivals.reserve(task.slot);
    remove(task);
    enqueue(task, step);
  }

  /** Has a waiting task resume as soon as no other is running. */
  void wake(Task task) {
    remove(task);
    steady.interrupt();
    task.step = Steps.WOKEN;
    woken.add(task.slot);
  }

  /** Takes a task out of every queue. */
  void remove(Task task) {
    task.flags &= ~Task.TIMED;
    leaveStep(task);
    if (task.timeline != Task.AWAKE) {
      timelineOf(task).remove(task.slot);
      task.timeline = Task.AWAKE;
    }
    if (task.relations != null) {
      task.relations.waiting.unlink();
      task.relations.awaited = null;
    }
  }

  /** As {@link #leaveStep}, for the task that the hot path has just run, which then can go on. */
  void leaveAtTurn(Task task) {
    due.remove(task.slot);
    task.step = Steps.NONE;
  }

  void leaveStep(Task task) {
    if (task.step != Steps.NONE) {
      steady.forget(task.slot);
      steps[task.step].remove(task.slot);
      task.step = Steps.NONE;
    }
  }

  static Timeline timelineOf(Task sleeper) {
    return sleeper.home().clock.timeline(sleeper.timeline);
  }
}
