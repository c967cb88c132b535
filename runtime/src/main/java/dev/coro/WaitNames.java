package dev.coro;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FrameLayout;
import java.util.List;
import java.util.Locale;

/** Says in words what a coroutine waits for. */
final class WaitNames {
  private WaitNames() {}

  static String awaited(Coroutine<?> coroutine, List<Frame> frames) {
    Object awaited = coroutine.ties == null ? null : coroutine.ties.awaited;
    if (awaited instanceof Coroutine<?> other) {
      return "coroutine \"" + other.name() + "\"";
    } else if (awaited instanceof Signal) {
      return "a signal";
    } else if (awaited instanceof Mailbox) {
      return "mail";
    } else if (awaited instanceof Group group) {
      return group.toString();
    } else if (awaited != null) {
      return "a future";
    }
    return switch (coroutine.timeline) {
      case Clock.SCALED -> "scaled time";
      case Clock.REAL -> "real time";
      case Clock.FRAMES -> "frames";
      default -> step(coroutine, frames);
    };
  }

  private static String step(Coroutine<?> coroutine, List<Frame> frames) {
    FrameLayout innermost = frames.isEmpty() ? null : frames.get(0).layout();
    return switch (coroutine.step) {
      case Queues.FIXED -> "a fixed step";
      case Queues.END -> "the end of the frame";
      case Queues.LATER -> "its first step";
      case Queues.UPDATE ->
          innermost != null && innermost.host() == Waits.class
              ? loop(innermost.method())
              : "the next frame";
      default -> "its turn";
    };
  }

  private static String loop(String method) {
    return switch (method) {
      case "pollCondition" -> "a condition";
      case "pollCustomWait" -> "a custom wait";
      case "pollFuture" -> "a future";
      case "during" -> "the next frame of during";
      default -> "its turn";
    };
  }

  static String remaining(Coroutine<?> coroutine) {
    if (coroutine.timeline == Queues.NONE) {
      return "";
    }
    Timeline timeline = Queues.timelineOf(coroutine);
    long left = timeline.deadline(coroutine.slot) - timeline.now();
    if (coroutine.timeline == Clock.FRAMES) {
      return left + (left == 1 ? " frame" : " frames");
    }
    // A deadline is a millionth early, which this rounds away again.
    return left > Nanos.LIMIT
        ? "for ever"
        : String.format(Locale.ROOT, "%.2f s", Nanos.toSeconds(left + Nanos.tolerance(left)));
  }
}
