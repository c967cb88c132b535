package dev.coro.inspector;

import dev.coro.Scheduler;
import dev.coro.inspector.internal.flight.Emitter;
import dev.coro.inspector.internal.measure.Meter;
import dev.coro.internal.inspect.Views;
import dev.coro.internal.schedule.Runner;
import java.time.Duration;
import java.util.Objects;

/**
 * Tells Flight Recorder of a scheduler's frames, as {@code dev.coro.Frame}, and of coroutines and
 * callbacks that run for long, as {@code dev.coro.SlowResume}. It needs no page, and profiles only
 * while a recording runs. Any thread may turn it on, once for each scheduler, or close it.
 */
public final class FlightEvents implements AutoCloseable {
  private final Emitter emitter;
  private final Meter meter;

  private FlightEvents(Runner runner, long slowNanos) {
    emitter = new Emitter(runner, slowNanos);
    meter = Meter.listen(runner, emitter);
  }

  /** Turns the events on from the next frame. A resume is slow from 2 ms on. */
  public static FlightEvents emit(Scheduler scheduler) {
    return emit(scheduler, Duration.ofMillis(2));
  }

  /**
   * As {@link #emit(Scheduler)}.
   *
   * @param slow the self time from which a resume is slow; greater than 0
   */
  public static FlightEvents emit(Scheduler scheduler, Duration slow) {
    Objects.requireNonNull(scheduler, "scheduler");
    if (slow.isNegative() || slow.isZero()) {
      throw new IllegalArgumentException("slow must be greater than 0, but is " + slow);
    }
    return new FlightEvents(Views.runnerOf(scheduler), slow.toNanos());
  }

  /** Turns the events off. Closing twice does nothing. */
  @Override
  public void close() {
    meter.remove(emitter);
  }
}
