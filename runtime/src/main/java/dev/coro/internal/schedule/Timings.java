package dev.coro.internal.schedule;

import dev.coro.internal.time.Clock;
import dev.coro.internal.time.Nanos;
import org.jspecify.annotations.Nullable;

/**
 * Tells the running task's waits for seconds what to count from. A task's own time is its scope's
 * plus what has been skipped. It may wrap round, so only differences of it mean anything.
 */
public final class Timings {
  private final Runner runner;

  // The clock that was last read in this pass, in which no time goes by.
  private @Nullable Clock read;
  private long reading;

  Timings(Runner runner) {
    this.runner = runner;
  }

  /** Returns a live task's own time. */
  static long now(Task task) {
    Timing timing = task.timing();
    return task.home().clock.nanos() + (timing == null ? 0 : timing.skipped());
  }

  public long now() {
    return now(runner.running());
  }

  /** As {@link #now()}, for a task of this scope that has no {@link Timing}, during a pass. */
  long nowIn(ScopeNode scope) {
    if (read != scope.clock) {
      read = scope.clock;
      reading = scope.clock.nanos();
    }
    return reading;
  }

  void forgetReading() {
    read = null;
  }

  /** Returns the time that a wait for seconds counts from. */
  public long start() {
    Timing timing = runner.running().timing();
    return timing != null && timing.hasMoment ? timing.moment : now();
  }

  /** Notes when a wait for seconds was due, now that it is over. */
  public void reach(long due) {
    Timing timing = withoutDrift();
    if (timing != null) {
      timing.hasMoment = true;
      timing.moment = due;
    }
  }

  /** Returns the request of {@code waitSeconds}. */
  public int sleep(double seconds) {
    Timing timing = withoutDrift();
    if (timing == null || !isSpan(seconds)) {
      return runner.queues.sleepSeconds(Clock.SCALED, seconds);
    }
    long due = start() + Math.max(1, Nanos.of(seconds));
    int request = sleepUntil(due, seconds);
    reach(due);
    timing.keepsMoment = request == Requests.SLEEP;
    return request;
  }

  /** Returns whether a deadline after so many seconds counts from {@link #start}. */
  boolean countsFromMoment(double seconds) {
    return withoutDrift() != null && isSpan(seconds);
  }

  /** Returns the request of a wait of so many seconds that ends at a time. */
  int sleepUntil(long due, double seconds) {
    long left = due - now();
    long tolerance = Nanos.tolerance(Nanos.of(seconds));
    return left <= tolerance
        ? Requests.AT_ONCE
        : runner.queues.sleepTimed(Clock.SCALED, left, tolerance);
  }

  /** Returns false, and changes nothing, if the task runs without drift already. */
  public boolean beginWithoutDrift() {
    Timing timing = runner.running().ownTiming();
    boolean outermost = !timing.withoutDrift;
    timing.withoutDrift = true;
    return outermost;
  }

  public void endWithoutDrift() {
    Task task = runner.running();
    Timing timing = task.ownTiming();
    timing.withoutDrift = false;
    timing.hasMoment = false;
    if (timing.skip == null) {
      task.setTiming(null);
    }
  }

  public boolean isSkipping() {
    Timing timing = runner.isInTask() ? runner.running().timing() : null;
    return timing != null && timing.skip != null;
  }

  private @Nullable Timing withoutDrift() {
    Timing timing = runner.running().timing();
    return timing != null && timing.withoutDrift ? timing : null;
  }

  private static boolean isSpan(double seconds) {
    return seconds > 0 && Nanos.of(seconds) < Nanos.LIMIT;
  }
}
