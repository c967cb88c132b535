package dev.coro;

import dev.coro.internal.diagnose.Diagnosis;
import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.schedule.ChildGroup;
import dev.coro.internal.schedule.Completion;
import dev.coro.internal.schedule.Entry;
import dev.coro.internal.schedule.Requests;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.WaitList;
import dev.coro.internal.time.Clock;
import dev.coro.internal.time.Nanos;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * The waits that need more than one request to the scheduler. None keeps its runner across a wait,
 * so their saved calls hold only the wait's own data.
 */
final class Waits {
  private Waits() {}

  /** Returns the runner that a wait's twin was called by, or explains why there is none. */
  static Runner runner(@Nullable Carrier carrier) {
    if (carrier instanceof Runner runner) {
      return runner;
    }
    throw CannotYieldException.diagnose(Diagnosis.Needs.COROUTINE);
  }

  /** Returns the runner that this thread is in, for a method that does not wait. */
  static Runner currentRunner(String method) {
    Runner runner = Entry.current();
    if (runner == null) {
      throw new IllegalStateException(
          method
              + "() works only in code that a scheduler calls. Elsewhere, ask the Scheduler or Scope itself.");
    }
    return runner;
  }

  /** As {@link #currentRunner}, for a method that needs a coroutine. */
  static Runner runnerInTask(String method) {
    Runner runner = currentRunner(method);
    if (!runner.isInTask()) {
      throw new IllegalStateException(
          method + "() works only inside a coroutine. Start one with scope().start(...).");
    }
    return runner;
  }

  /** Throws if the coroutine has been stopped, as a wait has to with nothing to wait for. */
  @Twinned
  static void unwindIfStopping() {
    Runner runner = runner(Carrier.here());
    if (runner.isStopping()) {
      runner.suspend(Requests.JOINED);
    }
  }

  @Twinned
  static @Nullable Object stage(CompletionStage<?> stage) {
    Runner runner = runner(Carrier.here());
    Completion completion = runner.inbox.stages().of(stage);
    if (runner.isStopping() || completion.joinUnlessDone(runner)) {
      runner.suspend(Requests.JOINED);
    }
    return completion.outcome();
  }

  /** Waits for the end of a coroutine. With {@code claim}, the caller is to take its failure. */
  @Twinned
  static void end(Coroutine<?> other, boolean claim) {
    Runner runner = runner(Carrier.here());
    if (runner.isStopping() || !other.isDone()) {
      runner.suspend(
          runner.isStopping() ? Requests.JOINED : WaitList.joinEndOf(other, runner, claim));
      runner(Carrier.here()).takeDelivery();
    }
  }

  static ChildGroup group(
      @Nullable Carrier carrier, ChildGroup.Mode mode, List<? extends Routine> routines) {
    List<FunctionObject> bodies = new ArrayList<>(routines.size());
    for (Routine routine : routines) {
      bodies.add(Routines.bodyOf(Objects.requireNonNull(routine, "child")));
    }
    return new ChildGroup(runner(carrier), mode, bodies);
  }

  /**
   * Forks a group's children, and waits until all have ended, one has failed or won, or time is up.
   *
   * @param seconds infinite for no time-out
   * @return the index of the winner, or {@link ChildGroup#NO_WINNER}
   */
  @Twinned
  static int children(ChildGroup group, double seconds) {
    int request = group.fork();
    if (request != 0) {
      runner(Carrier.here()).suspend(request);
    }
    Runner runner = runner(Carrier.here());
    if (!group.isDecided() || runner.isStopping()) {
      runner.suspend(group.listen(seconds));
    }
    return group.conclude();
  }

  /** Waits until the scope's time reaches a point, and returns at once if it has. */
  @Twinned
  static void until(long point, long maxTolerance) {
    Runner runner = runner(Carrier.here());
    long now = runner.currentScope().clock().nanos();
    long span = point - now - Math.min(Nanos.toleranceAt(point, now), maxTolerance);
    if (span > 0 || runner.isStopping()) {
      runner.suspend(runner.queues.sleep(Clock.SCALED, span));
    }
  }

  @Twinned
  static void during(double seconds, Progress progress) {
    unwindIfStopping();
    if (seconds <= 0) {
      progress.at(1);
      return;
    }
    long start = runner(Carrier.here()).currentScope().clock().nanos();
    progress.at(0);
    Runner runner = runner(Carrier.here());
    runner.suspend(TweenCall.push(runner, start, seconds, progress));
  }

  @Twinned
  static void every(double seconds, Routine action) {
    long start = runner(Carrier.here()).currentScope().clock().nanos();
    for (long beat = 1; ; beat++) {
      until(start + Math.max(1, Nanos.of(beat * seconds)), Nanos.of(seconds) / 2);
      try {
        action.run();
      } catch (Exception e) {
        throw Waits.<RuntimeException>unwrapped(e);
      }
    }
  }

  /** Lets a checked exception travel on as it is, as it would through any plain call. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private static <E extends Exception> E unwrapped(Exception failure) throws E {
    throw (E) failure;
  }
}
