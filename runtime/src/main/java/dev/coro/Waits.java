package dev.coro;

import dev.coro.internal.diagnose.Diagnosis;
import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.schedule.CallbackWait;
import dev.coro.internal.schedule.Completion;
import dev.coro.internal.schedule.Entry;
import dev.coro.internal.schedule.Requests;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.WaitList;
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

  @Twinned("await stage")
  static @Nullable Object stage(CompletionStage<?> stage) {
    Runner runner = runner(Carrier.here());
    Completion completion = runner.inbox.stages().of(stage);
    if (runner.isStopping() || completion.joinUnlessDone(runner)) {
      runner.suspend(Requests.JOINED);
    }
    return completion.outcome();
  }

  /** Waits for the end of a coroutine. With {@code claim}, the caller is to take its failure. */
  @Twinned("end of coroutine")
  static void end(Coroutine<?> other, boolean claim) {
    Runner runner = runner(Carrier.here());
    if (runner.isStopping() || !other.isDone()) {
      runner.suspend(
          runner.isStopping() ? Requests.JOINED : WaitList.joinEndOf(other, runner, claim));
      runner(Carrier.here()).takeDelivery();
    }
  }

  @Twinned("await callback")
  @SuppressWarnings({"try", "unchecked", "NullAway"})
  static <T extends @Nullable Object> T callback(Coroutines.Registration<T> registration) {
    unwindIfStopping();
    CallbackWait<T> callback = new CallbackWait<>(runner(Carrier.here()));
    callback.isAwaited = true;
    try (AutoCloseable registered = registration.register(callback)) {
      Runner runner = runner(Carrier.here());
      if (runner.isStopping() || callback.joinUnlessDone(runner)) {
        runner.suspend(Requests.JOINED);
      }
      return (T) callback.outcome();
    } catch (Exception e) {
      throw Waits.<RuntimeException>unwrapped(e);
    } finally {
      callback.isAwaited = false;
    }
  }

  /** Lets a checked exception travel on as it is, as it would through any plain call. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  static <E extends Exception> E unwrapped(Exception failure) throws E {
    throw (E) failure;
  }
}
