package dev.coro;

import dev.coro.internal.diagnose.Polling;
import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Stored;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.schedule.EachFrameCall;
import dev.coro.internal.schedule.Failures;
import dev.coro.internal.schedule.Requests;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.WaitKind;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The waits that test something once a frame. */
final class Polls implements Polling {
  private Polls() {}

  @Twinned
  static void condition(BooleanSupplier condition, boolean wanted) {
    Runner runner = Waits.runner(Carrier.here());
    if (runner.isStopping() || condition.getAsBoolean() != wanted) {
      runner.suspend(ConditionCall.push(runner, condition, wanted));
    }
  }

  @Twinned
  static void custom(CustomWait wait) {
    Runner runner = Waits.runner(Carrier.here());
    runner.suspend(CustomCall.push(runner, wait));
  }

  @Twinned("await future")
  static <T extends @Nullable Object> T future(Future<T> future) {
    Runner runner = Waits.runner(Carrier.here());
    if (runner.isStopping() || !future.isDone()) {
      runner.suspend(FutureCall.push(runner, future));
    }
    return resultOf(future);
  }

  private static <T extends @Nullable Object> T resultOf(Future<T> done) {
    // Some futures refuse an interrupted thread even when they are done.
    boolean interrupted = Thread.interrupted();
    try {
      return done.get();
    } catch (ExecutionException e) {
      throw Failures.unchecked(e.getCause() == null ? e : e.getCause());
    } catch (InterruptedException e) {
      interrupted = true;
      throw new CompletionException(e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Tests a subject, which is null while the call is a spare. */
  abstract static class PollCall<T> extends EachFrameCall implements Polling, Stored {
    @Nullable T subject;

    final int begin(Runner runner, T tested) {
      subject = tested;
      pushOn(runner);
      return Requests.NEXT_FRAME;
    }

    final void endIf(boolean over, Carrier carrier) {
      if (over) {
        clear();
      } else {
        carrier.request = Requests.NEXT_FRAME;
      }
    }

    @Override
    public @Nullable Object[] values() {
      return new @Nullable Object[] {subject};
    }

    @Override
    protected final void clear() {
      subject = null;
    }
  }

  static final class ConditionCall extends PollCall<BooleanSupplier> {
    boolean wanted;

    static int push(Runner runner, BooleanSupplier condition, boolean wanted) {
      ConditionCall call =
          runner.reuse(ConditionCall.class) instanceof ConditionCall spare
              ? spare
              : new ConditionCall();
      call.wanted = wanted;
      return call.begin(runner, condition);
    }

    @Override
    protected void resume(Carrier carrier) {
      endIf(subject == null || subject.getAsBoolean() == wanted, carrier);
    }

    @Override
    protected boolean goesOn(Runner runner, int first) {
      ConditionCall call = this;
      int slot = first;
      while (call.subject != null && call.subject.getAsBoolean() != call.wanted) {
        if (!(runner.callAfter(slot) instanceof ConditionCall next)) {
          return true;
        }
        runner.takeTurn(++slot);
        call = next;
      }
      call.clear();
      return false;
    }

    @Override
    public @Nullable Object[] values() {
      return new @Nullable Object[] {subject, wanted};
    }

    @Override
    public void restore(@Nullable Object[] values) {
      subject = (BooleanSupplier) values[0];
      wanted = (Boolean) values[1];
    }

    @Override
    protected WaitKind kind() {
      return WaitKind.CONDITION;
    }
  }

  static final class CustomCall extends PollCall<CustomWait> {
    static int push(Runner runner, CustomWait wait) {
      CustomCall call =
          runner.reuse(CustomCall.class) instanceof CustomCall spare ? spare : new CustomCall();
      return call.begin(runner, wait);
    }

    @Override
    protected void resume(Carrier carrier) {
      double delta = ((Runner) carrier).currentScope().clock().deltaTime();
      endIf(subject == null || subject.tick(delta), carrier);
    }

    @Override
    public void restore(@Nullable Object[] values) {
      subject = (CustomWait) values[0];
    }

    @Override
    protected WaitKind kind() {
      return WaitKind.CUSTOM_WAIT;
    }
  }

  static final class FutureCall extends PollCall<Future<?>> {
    static int push(Runner runner, Future<?> future) {
      FutureCall call =
          runner.reuse(FutureCall.class) instanceof FutureCall spare ? spare : new FutureCall();
      return call.begin(runner, future);
    }

    @Override
    protected void resume(Carrier carrier) {
      endIf(subject == null || subject.isDone(), carrier);
    }

    @Override
    public void restore(@Nullable Object[] values) {
      subject = (Future<?>) values[0];
    }

    @Override
    protected WaitKind kind() {
      return WaitKind.FUTURE;
    }
  }
}
