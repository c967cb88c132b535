package dev.coro.internal.inspect;

import dev.coro.internal.schedule.TaskState;
import dev.coro.internal.time.Clock;
import dev.coro.internal.time.Nanos;

/** Says in words what a task waits for. */
public final class WaitDescriptions {
  private static final long HUNDREDTH = 10_000_000;

  private WaitDescriptions() {}

  public static String awaited(TaskState task) {
    return switch (task.kind()) {
      case NOTHING -> "";
      case TURN -> "its turn";
      case FIRST_STEP -> "its first step";
      case NEXT_FRAME -> "the next frame";
      case FIXED_STEP -> "a fixed step";
      case END_OF_FRAME -> "the end of the frame";
      case SCALED_TIME -> "scaled time";
      case REAL_TIME -> "real time";
      case FRAMES -> "frames";
      case CONDITION -> "a condition";
      case CUSTOM_WAIT -> "a custom wait";
      case TWEEN -> "the next frame of during";
      case FUTURE -> "a future";
      case SIGNAL -> "a signal";
      case MAIL -> "mail";
      case SUBSCRIPTION -> "a subscription";
      case CALLBACK -> "a callback";
      case TASK -> "coroutine \"" + task.subject() + "\"";
      case CHILDREN -> task.subject();
    };
  }

  public static String remaining(TaskState task) {
    TaskState.Alarm alarm = task.alarm();
    if (alarm == null) {
      return "";
    } else if (alarm.timeline() == Clock.FRAMES) {
      return alarm.left() + (alarm.left() == 1 ? " frame" : " frames");
    } else if (alarm.left() > Nanos.LIMIT) {
      return "for ever";
    }
    // A deadline is a millionth early, which this rounds away again.
    long hundredths = (alarm.left() + Nanos.tolerance(alarm.left()) + HUNDREDTH / 2) / HUNDREDTH;
    return hundredths / 100 + "." + hundredths / 10 % 10 + hundredths % 10 + " s";
  }
}
