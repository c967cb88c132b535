package dev.coro;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Twinned;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The waits that need more than one request to the scheduler. */
final class Waits {
  private Waits() {}

  // The methods named poll... call code that cannot wait. The diagnosis knows them by that name.

  @Twinned
  static void pollCondition(BooleanSupplier condition, boolean wanted) {
    Runner runner = Runner.of(Carrier.here());
    while (runner.isStopping() || condition.getAsBoolean() != wanted) {
      runner.suspend(Queues.NEXT_FRAME);
    }
  }

  @Twinned
  static void pollCustomWait(CustomWait wait) {
    do {
      Runner.of(Carrier.here()).suspend(Queues.NEXT_FRAME);
    } while (!wait.tick(Runner.of(Carrier.here()).currentScope().clock.deltaTime()));
  }

  @Twinned
  static <T extends @Nullable Object> T pollFuture(Future<T> future) {
    Runner runner = Runner.of(Carrier.here());
    while (runner.isStopping() || !future.isDone()) {
      runner.suspend(Queues.NEXT_FRAME);
    }
    return resultOf(future);
  }

  private static <T extends @Nullable Object> T resultOf(Future<T> done) {
    // Some futures refuse an interrupted thread even when they are done.
    boolean interrupted = Thread.interrupted();
    try {
      return done.get();
    } catch (ExecutionException e) {
      throw Failure.unchecked(e.getCause() == null ? e : e.getCause());
    } catch (InterruptedException e) {
      interrupted = true;
      throw new CompletionException(e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  @Twinned
  static @Nullable Object stage(CompletionStage<?> stage) {
    Runner runner = Runner.of(Carrier.here());
    Inbox.Subscription subscription = runner.inbox.subscribe(stage);
    if (!subscription.isDone() || runner.isStopping()) {
      runner.suspend(Waiters.join(runner, subscription.waiters, subscription));
    }
    return subscription.result();
  }

  /** Waits for the end of a coroutine. With {@code claim}, the caller is to take its failure. */
  @Twinned
  static void end(Coroutine<?> other, boolean claim) {
    Runner runner = Runner.of(Carrier.here());
    if (runner.isStopping()) {
      runner.suspend(Queues.REGISTERED);
    } else if (!other.isDone()) {
      runner.suspend(joinWaitersOf(runner, other, claim));
      Runner.takeDelivery(runner.running());
    }
  }

  private static int joinWaitersOf(Runner runner, Coroutine<?> other, boolean claim) {
    if (other == runner.running()) {
      throw new IllegalStateException(
          "coroutine \"" + other.name() + "\" awaits itself, and so would never end");
    }
    Thread owner = other.home().runner.gate.owner();
    if (owner != null && owner != Thread.currentThread()) {
      throw new IllegalStateException(
          "coroutine \""
              + other.name()
              + "\" belongs to thread \""
              + owner.getName()
              + "\". Get its toFuture() there, through execute, and await that.");
    }
    int request = Waiters.join(runner, other.ties().waiters(), other);
    runner.running().ties().claimsFailure = claim;
    return request;
  }

  /** Waits until the scope's time reaches a point, and returns at once if it has. */
  @Twinned
  static void until(long point, long maxTolerance) {
    Runner runner = Runner.of(Carrier.here());
    long now = runner.currentScope().clock.nanos();
    long span = point - now - Math.min(Nanos.toleranceAt(point, now), maxTolerance);
    if (span > 0 || runner.isStopping()) {
      runner.suspend(runner.queues.sleep(runner.running(), Clock.SCALED, span));
    }
  }

  @Twinned
  static void during(double seconds, Progress progress) {
    Runner runner = Runner.of(Carrier.here());
    if (runner.isStopping()) {
      runner.suspend(Queues.REGISTERED);
    }
    if (seconds > 0) {
      long start = runner.currentScope().clock.nanos();
      long span = Nanos.of(seconds);
      long elapsed = 0;
      do {
        progress.at((float) (Nanos.toSeconds(elapsed) / seconds));
        runner.suspend(Queues.NEXT_FRAME);
        elapsed = runner.currentScope().clock.nanos() - start;
      } while (elapsed < span - Nanos.tolerance(span));
    }
    progress.at(1f);
  }

  @Twinned
  static void every(double seconds, Routine action) {
    long start = Runner.of(Carrier.here()).currentScope().clock.nanos();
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
