package dev.coro.internal.schedule;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.Traces;
import dev.coro.internal.time.Clock;
import dev.coro.internal.time.Nanos;
import dev.coro.internal.time.Timeline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A waiting task as plain data, from which its place in the queues can be made again. One that is
 * parked counts as queued, since it would be parked again at its turn.
 */
public final class TaskImage {
  public static final int NONE = -1;

  public final Task task;
  public ScopeNode scope;
  public @Nullable Task parent;
  public long id;
  public int age;
  public String name = "";
  public boolean hasResult;

  /** Innermost first. There are none before its first step, when it has a body instead. */
  public List<Frame> calls = List.of();

  public @Nullable FunctionObject body;

  public int step = NONE;
  public int timeline = NONE;

  /** If it has a timeline, how far off its deadline is. */
  public long left;

  /** {@link #NONE} unless it waits for a finite number of seconds. */
  public int tolerance = NONE;

  /** A {@link Task}, a {@link WaitList} or a {@link ChildGroup}. */
  public @Nullable Object awaited;

  /** Its place among the receivers of a mailbox or subscription. */
  public int place;

  public boolean claimsFailure;
  public @Nullable Object delivery;

  /** The key of {@code restart}, or what it was started with. */
  public @Nullable Object tag;

  public boolean tagIsKey;

  public boolean withoutDrift;
  public boolean hasMoment;
  public long moment;

  /** Whether it is the root of a {@link Skip}, of which the next three tell. */
  public boolean skips;

  public long skipped;
  public boolean skipIsDeferred;
  public int skippedThisFrame;

  /** The subscriptions that it has made. A rewind keeps these open, and closes any later ones. */
  List<Runnable> atEnd = List.of();

  public TaskImage(Task task, ScopeNode scope) {
    this.task = task;
    this.scope = scope;
  }

  /** Returns the name of any task, live or not. */
  public static String nameOf(Task task) {
    return task.name;
  }

  static TaskImage of(Task task) {
    TaskImage image = new TaskImage(task, task.home());
    image.id = task.id;
    image.age = (int) task.home().runner.time.frame() - task.born;
    image.name = task.name;
    image.hasResult = task.is(Task.HAS_RESULT);
    image.calls = Traces.frames(task, Integer.MAX_VALUE);
    image.body = task.body();
    image.step = task.step;
    image.timeline = task.timeline;
    image.tolerance = task.is(Task.TIMED) ? task.tolerance() : NONE;
    if (task.timeline != Task.AWAKE) {
      Timeline timeline = RunQueues.timelineOf(task);
      image.left = Math.max(0, timeline.deadline(task.slot) - timeline.now());
    }
    if (task.relations != null) {
      image.take(task.relations);
    }
    return image;
  }

  private void take(Relations relations) {
    parent = relations.parent;
    awaited =
        relations.awaited instanceof WaitList list && list.kind() == WaitKind.TASK
            ? list.subject
            : relations.awaited;
    claimsFailure = relations.claimsFailure;
    delivery = relations.delivery;
    if (relations.tag != null) {
      tag = relations.tag.entry.value;
      tagIsKey = relations.tag.entry.isKey;
    }
    if (relations.atEnd != null) {
      atEnd = relations.atEnd.toList();
    }
    Timing timing = relations.timing;
    if (timing != null) {
      withoutDrift = timing.withoutDrift;
      hasMoment = timing.hasMoment;
      moment = timing.moment;
      Skip skip = timing.skip;
      if (skip != null && skip.root == task) {
        skips = true;
        skipped = skip.skipped;
        skipIsDeferred = skip.queued;
        skippedThisFrame = skip.frame == scope.runner.time.frame() ? skip.spent : 0;
      }
    }
  }

  /**
   * Takes it out of its wait, to go on at its turn in the next frame with a call that is put on
   * top. It keeps its delivery, for that call to give back.
   */
  public void divert(List<Frame> newCalls) {
    calls = newCalls;
    step = Steps.UPDATE;
    timeline = NONE;
    tolerance = NONE;
    awaited = null;
    hasMoment = false;
  }

  /** Returns whether it says one thing of what the task waits for, as one from a file may not. */
  boolean isConsistent() {
    boolean queued = step != NONE;
    boolean asleep = timeline != NONE;
    boolean inRange =
        step >= NONE
            && step < Steps.WOKEN
            && timeline >= NONE
            && timeline <= Clock.FRAMES
            && left >= 0
            && left <= Nanos.NEVER
            && tolerance >= NONE;
    boolean expiring = step == Steps.EXPIRED || step == Steps.EXPIRED_AT_END;
    boolean placed = awaited == null ? queued != asleep : !queued || (expiring && !asleep);
    boolean begun = body == null ? !calls.isEmpty() : calls.isEmpty() && step == Steps.LATER;
    return inRange && placed && begun && awaited != task && (body == null || parent == null);
  }
}
