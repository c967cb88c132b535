package dev.coro.internal.schedule;

import dev.coro.internal.frame.Traces;
import dev.coro.internal.time.Clock;
import dev.coro.internal.time.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * A live task at one moment.
 *
 * @param parent the id of the task that forked it, or 0
 * @param paused whether its scope or one above is paused
 * @param age in frames
 * @param subject the name of the task that it waits for, or the count of its children; else empty
 * @param alarm when it goes on at the latest, if it sleeps or has a time-out
 */
public record TaskState(
    long id,
    long parent,
    ScopeNode scope,
    String name,
    boolean paused,
    int age,
    WaitKind kind,
    String subject,
    @Nullable Alarm alarm) {

  /**
   * A deadline on one of a {@link Clock}'s timelines.
   *
   * @param left in frames or nanoseconds, less the tolerance
   */
  public record Alarm(byte timeline, long left) {}

  /** Returns null if the task has ended. */
  public static @Nullable TaskState of(Task task) {
    ScopeNode scope = task.scope;
    if (scope == null) {
      return null;
    }
    Alarm alarm = null;
    if (task.timeline != Task.AWAKE) {
      Timeline timeline = RunQueues.timelineOf(task);
      alarm = new Alarm(task.timeline, timeline.deadline(task.slot) - timeline.now());
    }
    Task parent = task.parent();
    return new TaskState(
        task.id,
        parent == null ? 0 : parent.id,
        scope,
        task.name,
        scope.runner.pauses.pausedBy(scope) != null,
        (int) scope.runner.time.frame() - task.born,
        kindOf(task),
        subjectOf(task.awaited()),
        alarm);
  }

  private static WaitKind kindOf(Task task) {
    Awaitable awaited = task.awaited();
    if (task.isRunning()) {
      return WaitKind.NOTHING;
    } else if (awaited != null) {
      return awaited.kind();
    }
    return switch (task.timeline) {
      case Clock.SCALED -> WaitKind.SCALED_TIME;
      case Clock.REAL -> WaitKind.REAL_TIME;
      case Clock.FRAMES -> WaitKind.FRAMES;
      default -> kindOfStep(task);
    };
  }

  private static WaitKind kindOfStep(Task task) {
    if (Traces.innermost(task) instanceof EachFrameCall call) {
      return call.kind();
    }
    return switch (task.step) {
      case Steps.FIXED -> WaitKind.FIXED_STEP;
      case Steps.END -> WaitKind.END_OF_FRAME;
      case Steps.LATER -> WaitKind.FIRST_STEP;
      case Steps.UPDATE -> WaitKind.NEXT_FRAME;
      default -> WaitKind.TURN;
    };
  }

  private static String subjectOf(@Nullable Awaitable awaited) {
    if (awaited instanceof WaitList list && list.subject instanceof Task other) {
      return other.name;
    }
    return awaited instanceof ChildGroup group ? group.toString() : "";
  }
}
