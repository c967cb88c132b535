package dev.coro;

import dev.coro.internal.diagnose.Polling;
import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.Stored;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.link.PlainLambdas;
import dev.coro.internal.platform.Platform;
import dev.coro.internal.schedule.Requests;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.TimedCall;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code during} that has given its first value. It gives the others, one a frame. */
class TweenCall extends TimedCall implements Stored {
  /** Null once the last value has been given. */
  @Nullable Progress progress;

  /** Whether the callback has suspended, so that the next resume is its return. */
  boolean inCallback;

  /** Whether the callback has no twin to look for. A game has more than one site can cache. */
  private boolean isPlain;

  static TweenCall plain(Runner runner) {
    return runner.reuse(TweenCall.class) instanceof TweenCall spare ? spare : new TweenCall();
  }

  /** Returns the request to suspend with. */
  final int push(Runner runner, long start, double seconds, Progress callback) {
    setSpan(start, seconds);
    setProgress(callback);
    inCallback = false;
    pushOn(runner);
    return Requests.NEXT_FRAME;
  }

  private void setProgress(@Nullable Progress callback) {
    progress = callback;
    isPlain = !Platform.isLinked() && callback != null && PlainLambdas.include(callback);
  }

  float valueAt(float fraction) {
    return fraction;
  }

  float lastValue() {
    return 1;
  }

  @Override
  protected final void resume(Carrier carrier) {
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

  @Override
  protected final boolean goesOn(Runner runner, int first) {
    long now = steadyNow(runner);
    if (!isMidway(now)) {
      resume(runner);
      return false;
    }
    TweenCall call = this;
    int slot = first;
    while (true) {
      Objects.requireNonNull(call.progress).at(call.valueAt(call.fraction(now)));
      if (!(runner.callAfter(slot) instanceof TweenCall next
          && next.hasScopeOf(this)
          && next.isMidway(now))) {
        return true;
      }
      runner.takeTurn(++slot);
      call = next;
    }
  }

  /** Returns whether its next value is not the last, and is for a callback that cannot wait. */
  private boolean isMidway(long now) {
    return isPlain && progress != null && !isOver(now);
  }

  private void give(Progress callback, Runner runner) {
    long now = now(runner);
    float value;
    if (isOver(now)) {
      value = lastValue();
      runner.timings.reach(end());
      clear();
    } else {
      value = valueAt(fraction(now));
    }
    if (isPlain) {
      callback.at(value);
    } else {
      report(callback, value, runner, null, 0);
    }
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
  protected final boolean isCounting() {
    return progress != null && !inCallback;
  }

  @Override
  protected void clear() {
    progress = null;
  }

  @Override
  public @Nullable Object[] values() {
    return new @Nullable Object[] {progress, start(), seconds(), inCallback};
  }

  @Override
  public void restore(@Nullable Object[] values) {
    setProgress((Progress) values[0]);
    setSpan((Long) values[1], Checks.positive("seconds", (Double) values[2]));
    inCallback = (Boolean) values[3];
  }

  /** One with an ease and a range. */
  static final class Eased extends TweenCall implements Polling {
    @Nullable Ease ease;
    float from;
    float to;

    /** Whether it ends on {@link #to} whatever the ease gives at 1. */
    boolean exact;

    static Eased of(Runner runner, float from, float to, Ease ease, boolean exact) {
      Eased call = runner.reuse(Eased.class) instanceof Eased spare ? spare : new Eased();
      call.from = from;
      call.to = to;
      call.ease = ease;
      call.exact = exact;
      return call;
    }

    static float valueAt(float fraction, float from, float to, Ease ease) {
      return from + (to - from) * ease.apply(fraction);
    }

    @Override
    float valueAt(float fraction) {
      return valueAt(fraction, from, to, Objects.requireNonNull(ease));
    }

    @Override
    float lastValue() {
      return exact ? to : valueAt(1);
    }

    @Override
    public @Nullable Object[] values() {
      return new @Nullable Object[] {
        progress, start(), seconds(), inCallback, ease, from, to, exact
      };
    }

    @Override
    public void restore(@Nullable Object[] values) {
      super.restore(values);
      ease = (Ease) values[4];
      from = (Float) values[5];
      to = (Float) values[6];
      exact = (Boolean) values[7];
    }

    @Override
    protected void clear() {
      super.clear();
      ease = null;
    }
  }
}
