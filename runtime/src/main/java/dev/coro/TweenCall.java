package dev.coro;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.schedule.EachFrameCall;
import dev.coro.internal.schedule.Requests;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.WaitKind;
import dev.coro.internal.time.Nanos;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code during} that has given its first value. It gives the others, one a frame. */
final class TweenCall extends EachFrameCall {
  /** Null once the last value has been given. */
  private @Nullable Progress progress;

  private long start;
  private double seconds;

  /** The time from which it counts as over. */
  private long end;

  /** Whether the callback has suspended, so that the next resume is its return. */
  private boolean inCallback;

  static int push(Runner runner, long start, double seconds, Progress progress) {
    TweenCall call =
        runner.reuse(TweenCall.class) instanceof TweenCall spare ? spare : new TweenCall();
    long span = Nanos.of(seconds);
    call.progress = progress;
    call.start = start;
    call.seconds = seconds;
    call.end = start + span - Nanos.tolerance(span);
    call.inCallback = false;
    call.pushOn(runner);
    return Requests.NEXT_FRAME;
  }

  @Override
  protected void resume(Carrier carrier) {
    if (inCallback) {
      inCallback = false;
    } else {
      give(Objects.requireNonNull(progress), (Runner) carrier);
      inCallback = carrier.request != 0;
    }
    if (!inCallback && progress != null) {
      carrier.request = Requests.NEXT_FRAME;
    }
  }

  private void give(Progress callback, Runner runner) {
    long now = runner.currentScope().clock().nanos();
    if (now >= end) {
      clear();
    }
    report(
        callback,
        now >= end ? 1 : (float) (Nanos.toSeconds(now - start) / seconds),
        runner,
        null,
        0);
  }

  @Twinned
  private static void report(Progress progress, float value) {
    progress.at(value);
  }

  @SuppressWarnings("UnusedVariable") // see Twinned
  private static void report(
      Progress progress, float value, Carrier carrier, @Nullable Frame frame, int depth) {
    report(progress, value);
  }

  @Override
  protected void clear() {
    progress = null;
  }

  @Override
  protected WaitKind kind() {
    return WaitKind.TWEEN;
  }
}
