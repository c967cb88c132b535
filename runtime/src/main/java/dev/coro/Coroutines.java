package dev.coro;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.schedule.Entry;
import dev.coro.internal.schedule.Requests;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.time.Clock;
import dev.coro.internal.time.Nanos;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The waits, and what else a coroutine calls. Import them statically, and call them from any plain
 * method, at any depth.
 *
 * <p>These hold for every wait, even one that has nothing to wait for:
 *
 * <ul>
 *   <li>If its coroutine is stopped, it throws {@link CoroutineStopped}.
 *   <li>Where no wait is possible, it throws {@link CannotYieldException}.
 *   <li>For NaN or a negative count, it throws {@link IllegalArgumentException}.
 *   <li>Other coroutines run meanwhile on the same thread, and share its locks and thread-locals.
 * </ul>
 *
 * <p>In a paused scope, a wait that has suspended does not end until the pause has.
 */
public final class Coroutines {
  /** Hands the callback of {@link #awaitCallback} to whatever is going to call it. */
  @FunctionalInterface
  public interface Registration<T extends @Nullable Object> {
    /** Returns what takes the callback off again, or null if nothing has to. */
    @Yields
    @Nullable AutoCloseable register(Consumer<T> callback) throws Exception;
  }

  private Coroutines() {}

  /**
   * Waits as the helper for that kind of wait does. For a coroutine it only waits for its end, and
   * throws nothing however that ends.
   *
   * @param wait null for the next frame
   */
  @Twinned("yield for")
  public static void yieldFor(@Nullable Wait wait) {
    if (wait == null) {
      nextFrame();
    } else if (wait instanceof WaitForSeconds time) {
      waitSeconds(time.seconds());
    } else if (wait instanceof WaitForFrames count) {
      waitFrames(count.frames());
    } else if (wait instanceof WaitForSecondsRealtime time) {
      waitSecondsRealtime(time.seconds());
    } else if (wait instanceof WaitUntil until) {
      waitUntil(until.condition());
    } else if (wait instanceof WaitWhile during) {
      waitWhile(during.condition());
    } else if (wait instanceof WaitForFixedUpdate) {
      waitFixedUpdate();
    } else if (wait instanceof WaitForEndOfFrame) {
      waitEndOfFrame();
    } else if (wait instanceof Coroutine<?> coroutine) {
      Waits.end(coroutine, false);
    } else if (wait instanceof Signal<?> signal) {
      await(signal);
    } else {
      yieldFor((CustomWait) wait);
    }
  }

  /**
   * Waits until the wait's {@code tick} returns true, which takes at least one frame.
   *
   * @param wait null for the next frame
   */
  @Twinned
  public static void yieldFor(@Nullable CustomWait wait) {
    if (wait == null) {
      nextFrame();
    } else {
      Polls.custom(wait);
    }
  }

  /** Waits until {@link #frame} is 1 higher, from whichever step of a frame it is called. */
  @Twinned
  public static void nextFrame() {
    Waits.runner(Carrier.here()).suspend(Requests.NEXT_FRAME);
  }

  /** Waits for a number of frames. For 0 it returns at once, so it does not break up a loop. */
  @Twinned
  public static void waitFrames(int frames) {
    Checks.frames(frames);
    Runner runner = Waits.runner(Carrier.here());
    if (frames > 0 || runner.isStopping()) {
      runner.suspend(frames <= 1 ? Requests.NEXT_FRAME : runner.queues.sleep(Clock.FRAMES, frames));
    }
  }

  /**
   * Waits until the first later frame in which the scope's time has grown by this much. Zero or
   * less is the next frame, and infinity is for ever. It ends on a frame, so a loop of these
   * drifts: see {@link #withoutDrift}, {@link #every} and {@link #waitUntilTime}.
   */
  @Twinned
  public static void waitSeconds(double seconds) {
    Checks.number("seconds", seconds);
    Runner runner = Waits.runner(Carrier.here());
    runner.suspend(runner.timings.sleep(seconds));
  }

  /**
   * As {@link #waitSeconds}, but in the sum of the deltas that the scheduler is given, with no
   * scale or cap. That is not the wall clock, and a pause of the scope stops it too.
   */
  @Twinned
  public static void waitSecondsRealtime(double seconds) {
    Checks.number("seconds", seconds);
    Runner runner = Waits.runner(Carrier.here());
    runner.suspend(runner.queues.sleepSeconds(Clock.REAL, seconds));
  }

  /** Waits until {@link #time} reaches a value. If it has, this returns at once. */
  @Twinned
  public static void waitUntilTime(double time) {
    TimedWaits.until(Nanos.of(Checks.number("time", time)));
  }

  /**
   * Returns at once if the condition holds, and otherwise tests it once a frame, at this
   * coroutine's turn. It misses what holds only between two tests; a {@link Signal} does not. The
   * condition cannot wait, and what it throws is thrown from here.
   */
  @Twinned
  public static void waitUntil(BooleanSupplier condition) {
    Polls.condition(Objects.requireNonNull(condition, "condition"), true);
  }

  /** As {@link #waitUntil}, but until the condition is false. */
  @Twinned
  public static void waitWhile(BooleanSupplier condition) {
    Polls.condition(Objects.requireNonNull(condition, "condition"), false);
  }

  /**
   * Waits for the next fixed step. A frame can have none or several. They follow the scheduler's
   * own scaled time: none comes while its scale is 0, and the scale of a scope below does not
   * matter.
   */
  @Twinned
  public static void waitFixedUpdate() {
    Waits.runner(Carrier.here()).suspend(Requests.NEXT_FIXED_STEP);
  }

  /** Waits for the last step of this frame or, if that has begun, of the next. */
  @Twinned
  public static void waitEndOfFrame() {
    Waits.runner(Carrier.here()).suspend(Requests.END_OF_FRAME);
  }

  /**
   * Reports 0 at once, then the elapsed fraction once a frame, and last exactly 1. With no time to
   * take, it reports just 1. If it is stopped, the 1 never comes: set the end state in a {@code
   * finally} block if it matters.
   */
  @Twinned
  public static void during(double seconds, Progress progress) {
    Checks.number("seconds", seconds);
    TimedWaits.tween(0, 1, seconds, null, true, Objects.requireNonNull(progress, "progress"));
  }

  /** As {@link #during(double, Progress)}, with each fraction put through an ease. */
  @Twinned
  public static void during(double seconds, Ease ease, Progress progress) {
    Checks.number("seconds", seconds);
    Objects.requireNonNull(ease, "ease");
    TimedWaits.tween(0, 1, seconds, ease, false, Objects.requireNonNull(progress, "progress"));
  }

  /**
   * Moves a value along an ease: gives the setter one at once, then one a frame, and last exactly
   * {@code to}. If it is stopped, that last one never comes; if it is skipped, it does.
   */
  @Twinned
  public static void tween(float from, float to, double seconds, Ease ease, Progress setter) {
    Checks.number("from", from);
    Checks.number("to", to);
    Checks.number("seconds", seconds);
    Objects.requireNonNull(ease, "ease");
    TimedWaits.tween(from, to, seconds, ease, true, Objects.requireNonNull(setter, "setter"));
  }

  /**
   * Calls a body in which no time is lost between waits, so that it takes as long at any frame
   * rate. There a {@link #waitSeconds}, {@code during}, {@link #tween} or {@link #timeout} counts
   * from the moment at which the one before it was due, unless the coroutine has suspended in
   * another wait since. One whose end has passed already returns at once, after giving its last
   * value.
   *
   * <p>Children that are forked in it do the same, and {@code all}, {@code race} and their like
   * hand back the moment of the child that ended them. A nested call changes nothing. What the body
   * throws, checked or not, is thrown from here.
   */
  @Twinned
  public static void withoutDrift(Routine body) {
    TimedWaits.withoutDrift(Objects.requireNonNull(body, "body"));
  }

  /** Waits until the coroutine is stopped. A skip does not end it. */
  @Twinned
  public static void waitForever() {
    waitSeconds(Double.POSITIVE_INFINITY);
  }

  /**
   * Runs an action after one period, two periods and so on, with no drift, and several times in a
   * frame if it is behind. The action may wait. This never returns, so {@link #fork} or {@link
   * #race} it; what the action throws, checked or not, is thrown from here.
   *
   * @param seconds greater than 0
   */
  @Twinned
  public static void every(double seconds, Routine action) {
    TimedWaits.every(Checks.positive("seconds", seconds), Objects.requireNonNull(action, "action"));
  }

  /**
   * Waits for the next frame if this frame's budget of wall time is spent, and otherwise returns at
   * once. All coroutines share the budget. As it reads the wall clock, a run that uses it cannot be
   * replayed frame for frame.
   */
  @Twinned
  public static void yieldIfOverBudget() {
    Runner runner = Waits.runner(Carrier.here());
    if (runner.time.isOverBudget() || runner.isStopping()) {
      runner.suspend(Requests.NEXT_FRAME);
    }
  }

  /**
   * Waits until a coroutine has ended, if it has not, and returns its result. Its failure is thrown
   * here, and then does not go to the error handler. Stopping the waiter does not stop it.
   *
   * @throws CompletionException around a checked failure; an unchecked one is thrown as it is
   * @throws CancellationException if it was stopped
   * @throws IllegalStateException if it is the current coroutine
   */
  @Twinned("await coroutine")
  public static <T extends @Nullable Object> T await(Coroutine<T> coroutine) {
    Waits.end(coroutine, true);
    return coroutine.result();
  }

  /** Waits for the signal's next {@code emit}, and returns its value. An earlier one is missed. */
  @Twinned("await signal")
  @SuppressWarnings({"unchecked", "NullAway"})
  public static <T extends @Nullable Object> T await(Signal<T> signal) {
    Runner runner = Waits.runner(Carrier.here());
    runner.suspend(signal.state.join(runner));
    return (T) Waits.runner(Carrier.here()).takeDelivery();
  }

  /**
   * Waits until a stage has completed, if it has not, and goes on at the start of the next frame,
   * on the scheduler's thread. It throws as {@link #await(Coroutine)} does. Stopping the waiter
   * does not cancel the stage.
   *
   * <p>For a class of your own that is both a stage and a {@link Future}, the call is ambiguous.
   * Write {@code await((CompletionStage<T>) both)}, which needs no polling.
   */
  @Twinned
  @SuppressWarnings({"unchecked", "NullAway"})
  public static <T extends @Nullable Object> T await(CompletionStage<T> stage) {
    return (T) Waits.stage(Objects.requireNonNull(stage, "stage"));
  }

  /**
   * Tests {@code isDone} at once and then once a frame, and returns the result. It throws as {@link
   * #await(Coroutine)} does. Stopping the waiter does not cancel the future.
   */
  @Twinned
  public static <T extends @Nullable Object> T await(Future<T> future) {
    return Polls.future(Objects.requireNonNull(future, "future"));
  }

  /** As {@link #await(CompletionStage)}. */
  @Twinned
  public static <T extends @Nullable Object> T await(CompletableFuture<T> future) {
    return await((CompletionStage<T>) future);
  }

  /**
   * Calls the registration at once, and waits for the first call of the callback that it is given.
   * On the scheduler's thread, that call wakes the coroutine as {@link Signal#emit} does; from
   * another, at the start of the next frame. Later calls do nothing.
   *
   * <p>What the registration returns is closed when the wait ends, also by a stop. What either
   * throws, checked or not, is thrown from here.
   */
  @Twinned
  public static <T extends @Nullable Object> T awaitCallback(Registration<T> registration) {
    return Waits.callback(Objects.requireNonNull(registration, "registration"));
  }

  /**
   * Starts a child in the current scope, and runs it up to its first wait. This call does not wait.
   * The child is stopped when the current coroutine ends, not when the current method does; use
   * {@link Scope#start} for one that lives on.
   *
   * @throws IllegalStateException outside a coroutine
   */
  public static Coroutine<Void> fork(Routine child) {
    return forkBody(Routines.bodyOf(Objects.requireNonNull(child, "child")));
  }

  /** As {@link #fork}, for a child with a result. */
  public static <T extends @Nullable Object> Coroutine<T> forkValue(ValueRoutine<T> child) {
    return forkBody(Routines.bodyOf(Objects.requireNonNull(child, "child")));
  }

  private static <T extends @Nullable Object> Coroutine<T> forkBody(FunctionObject body) {
    return Coroutine.of(Waits.runnerInTask("fork").starts.fork(body));
  }

  /**
   * Forks the children in order, and waits until all have ended. If one fails, the others are
   * stopped and its failure is thrown as by {@link #await(Coroutine)}. One that is stopped just
   * counts as ended.
   */
  @Twinned
  public static void all(Routine... children) {
    all(Arrays.asList(children));
  }

  /** As {@link #all(Routine...)}. */
  @Twinned
  public static void all(List<? extends Routine> children) {
    Children.all(children);
  }

  /**
   * Forks the children in order, waits until one has ended, stops the others, and returns the
   * winner's index. No more are started once one has won. In a tie the earlier one wins, so put an
   * interrupt first. A failure is thrown as by {@link #all(Routine...)}.
   *
   * @throws IllegalArgumentException if there are none
   */
  @Twinned
  public static int race(Routine... children) {
    return race(Arrays.asList(children));
  }

  /** As {@link #race(Routine...)}. */
  @Twinned
  public static int race(List<? extends Routine> children) {
    return Children.race(children);
  }

  /**
   * Forks a child, and waits until it has ended or this much scaled time has passed, when it is
   * stopped. If both fall in one frame, the child wins. A child that never waits cannot be timed
   * out. Its failure is thrown as by {@link #await(Coroutine)}.
   *
   * @return whether the child ended in time
   */
  @Twinned
  public static boolean timeout(double seconds, Routine child) {
    return Children.timeout(Checks.number("seconds", seconds), child);
  }

  /**
   * Runs a child until it ends or a condition holds, as a {@link #race} of {@link #waitUntil} and
   * the child. So the child does not start if the condition holds already, and loses a tie.
   *
   * @return whether the child ended first
   */
  @Twinned
  public static boolean runUntil(BooleanSupplier condition, Routine child) {
    return Children.runUntil(Objects.requireNonNull(condition, "condition"), child);
  }

  /** As {@link #race(Routine...)}, but returns the winner's result, or null if it was stopped. */
  @Twinned
  @SafeVarargs
  @SuppressWarnings("varargs")
  public static <T extends @Nullable Object> T raceValue(ValueRoutine<? extends T>... children) {
    return raceValue(Arrays.asList(children));
  }

  /** As {@link #raceValue(ValueRoutine...)}. */
  @Twinned
  public static <T extends @Nullable Object> T raceValue(
      List<? extends ValueRoutine<? extends T>> children) {
    return Children.raceValue(children);
  }

  /**
   * As {@link #all(Routine...)}, but returns the results in the order of the arguments. A child
   * that was stopped gives null.
   */
  @Twinned
  @SafeVarargs
  @SuppressWarnings("varargs")
  public static <T extends @Nullable Object> List<T> allValues(
      ValueRoutine<? extends T>... children) {
    return allValues(Arrays.asList(children));
  }

  /** As {@link #allValues(ValueRoutine...)}. */
  @Twinned
  public static <T extends @Nullable Object> List<T> allValues(
      List<? extends ValueRoutine<? extends T>> children) {
    return Children.allValues(children);
  }

  /**
   * Names a place in a script, so that a saved game can find it again after a patch. It does
   * nothing at run time.
   *
   * @param name a constant, unique in its method
   */
  public static void label(String name) {}

  /**
   * Returns whether {@link Coroutine#skip} has been called on this coroutine or one of its parents.
   * It is false outside a coroutine.
   */
  public static boolean isSkipping() {
    Runner runner = Entry.current();
    return runner != null && runner.timings.isSkipping();
  }

  /**
   * Returns whether a wait would suspend here. It is false outside a coroutine, in a generator, in
   * the clean-up after a stop, and under whatever a {@link CannotYieldException} would name.
   */
  @Twinned
  public static boolean canYield() {
    return Carrier.here() instanceof Runner runner && !runner.isUnwinding();
  }

  /**
   * Returns the innermost coroutine that is running.
   *
   * @throws IllegalStateException outside a coroutine, as in a behaviour's {@code update}
   */
  public static Coroutine<?> current() {
    return Coroutine.of(Waits.runnerInTask("current").running());
  }

  /**
   * Returns the scope of the running coroutine or behaviour; in other callbacks, the scheduler.
   *
   * @throws IllegalStateException in code that no scheduler has called
   */
  public static Scope scope() {
    return Scope.of(Waits.currentRunner("scope").currentScope());
  }

  /** Returns the scaled time of {@link #scope}, in seconds. It stands still during a frame. */
  public static double time() {
    return Nanos.toSeconds(Waits.currentRunner("time").currentScope().clock().nanos());
  }

  /** Returns what this frame added to {@link #time}; in a fixed step, the fixed step. */
  public static double deltaTime() {
    return Waits.currentRunner("deltaTime").currentScope().clock().deltaTime();
  }

  /** Returns the number of the scheduler's frame. It goes on counting while a scope is paused. */
  public static long frame() {
    return Waits.currentRunner("frame").time.frame();
  }
}
