package dev.coro;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.TimedCall;
import dev.coro.internal.time.Clock;
import dev.coro.internal.time.Nanos;
import org.jspecify.annotations.Nullable;

/** The waits that call the program back as time goes by. */
final class TimedWaits {
  /** After this long, {@code every} counts its beats anew, so that their sum stays exact. */
  private static final long EPOCH = 1L << 50;

  private TimedWaits() {}

  /** Waits until the scope's time reaches a point, and returns at once if it has. */
  @Twinned
  static void until(long point) {
    Runner runner = Waits.runner(Carrier.here());
    long now = runner.currentScope().clock().nanos();
    long span = point - now - Nanos.toleranceAt(point, now);
    if (span > 0 || runner.isStopping()) {
      runner.suspend(runner.queues.sleep(Clock.SCALED, span));
    }
  }

  /**
   * Runs any form of {@code during} or {@code tween}.
   *
   * @param ease null for the fraction itself
   * @param exact whether the last value is {@code to}, whatever the ease gives at 1
   */
  @Twinned("first value")
  static void tween(
      float from, float to, double seconds, @Nullable Ease ease, boolean exact, Progress progress) {
    Waits.unwindIfStopping();
    Runner runner = Waits.runner(Carrier.here());
    long start = runner.timings.start();
    long late = runner.timings.now() - start;
    if (seconds <= 0 || (late > 0 && late >= Nanos.withinTolerance(Nanos.of(seconds)))) {
      if (seconds > 0) {
        runner.timings.reach(start + Nanos.of(seconds));
      }
      progress.at(ease == null || exact ? to : TweenCall.Eased.valueAt(1, from, to, ease));
      return;
    }
    float fraction = TimedCall.fraction(late, seconds);
    progress.at(ease == null ? fraction : TweenCall.Eased.valueAt(fraction, from, to, ease));
    runner = Waits.runner(Carrier.here());
    TweenCall call =
        ease == null ? TweenCall.plain(runner) : TweenCall.Eased.of(runner, from, to, ease, exact);
    runner.suspend(call.push(runner, start, seconds, progress));
  }

  @Twinned("every")
  static void every(double seconds, Routine action) {
    long start = Waits.runner(Carrier.here()).timings.now();
    long beat = 0;
    while (true) {
      beat++;
      long span = Math.max(1, Nanos.of(beat * seconds));
      awaitBeat(start + span, Nanos.of(seconds) / 2);
      if (span > EPOCH) {
        start += span;
        beat = 0;
      }
      try {
        action.run();
      } catch (Exception e) {
        throw Waits.<RuntimeException>unwrapped(e);
      }
    }
  }

  @Twinned
  private static void awaitBeat(long point, long maxTolerance) {
    Runner runner = Waits.runner(Carrier.here());
    long span = point - runner.timings.now();
    long now = runner.currentScope().clock().nanos();
    long tolerance = Math.min(Nanos.toleranceAt(now + span, now), maxTolerance);
    if (span > tolerance || runner.isStopping()) {
      runner.suspend(runner.queues.sleepTimed(Clock.SCALED, span, tolerance));
    }
  }

  @Twinned("without drift")
  static void withoutDrift(Routine body) {
    boolean outermost =
        Carrier.here() instanceof Runner runner && runner.timings.beginWithoutDrift();
    try {
      body.run();
    } catch (Exception e) {
      throw Waits.<RuntimeException>unwrapped(e);
    } finally {
      if (outermost) {
        Waits.runner(Carrier.here()).timings.endWithoutDrift();
      }
    }
  }
}
