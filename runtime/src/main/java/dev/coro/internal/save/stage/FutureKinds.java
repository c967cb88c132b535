package dev.coro.internal.save.stage;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.schedule.CallbackWait;
import dev.coro.internal.schedule.Completion;
import dev.coro.internal.schedule.StageWaits;
import dev.coro.internal.schedule.WaitKind;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** What comes from outside the game: it can be saved once it has come, and is BUSY until then. */
final class FutureKinds {
  private FutureKinds() {}

  private static Refusal unfinished() {
    return Refusal.busy(
        "the future has not finished. Try again in a later frame, or make it an external");
  }

  /**
   * Any future of the JDK's. Only the outcome of a plain {@code CompletableFuture} can be made
   * again.
   */
  static final class OfFuture extends Kind<Object> {
    private record Outcome(@Nullable Object value, @Nullable Throwable failure) {}

    OfFuture() {
      super("future");
    }

    @Override
    public void write(Object object, Output out) {
      Future<?> future =
          object instanceof CompletableFuture<?> stage
              ? stage.toCompletableFuture()
              : (Future<?>) object;
      if (!future.isDone()) {
        throw unfinished();
      }
      if (future.getClass() != CompletableFuture.class) {
        throw Refusal.unsavable(
            "of finished futures, only a CompletableFuture can be saved, not a "
                + future.getClass().getName()
                + ". Keep its result instead");
      }
      Outcome outcome = ((CompletableFuture<?>) future).handle(Outcome::new).join();
      out.ref(outcome.failure, "failure");
      out.ref(outcome.value, "result");
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public Object create(Input in) {
      in.loading().charge(48);
      return new CompletableFuture<>();
    }

    @Override
    @SuppressWarnings("unchecked")
    public void fill(Object object, Input in) {
      CompletableFuture<@Nullable Object> future = (CompletableFuture<@Nullable Object>) object;
      Throwable failure = in.refOrNull(Throwable.class);
      Object value = in.ref();
      if (failure == null) {
        future.complete(value);
      } else {
        future.completeExceptionally(failure);
      }
    }
  }

  /** The wait for a stage. If that is unfinished, it has to be an external or a constant. */
  static final class OfCompletion extends Kind<Completion> {
    private final Transfer transfer;

    OfCompletion(Transfer transfer) {
      super("awaited stage");
      this.transfer = transfer;
    }

    @Override
    public void write(Completion completion, Output out) {
      boolean done = completion.isDone();
      out.writeBoolean(done);
      if (done) {
        out.ref(completion.failure(), "failure");
        out.ref(completion.value(), "result");
        return;
      }
      CompletionStage<?> awaited = StageWaits.stageOf(completion);
      if (awaited == null) {
        throw unfinished();
      }
      out.part(awaited, "");
    }

    @Override
    public Object create(Input in) {
      in.loading().charge(200);
      return in.readBoolean()
          ? new Completion(transfer.runner.inbox, WaitKind.FUTURE)
          : transfer.runner.inbox.stages().of(in.ref(CompletionStage.class));
    }

    @Override
    public void fill(Completion completion, Input in) {
      if (completion.getClass() == Completion.class) {
        Throwable failure = in.refOrNull(Throwable.class);
        completion.settle(in.ref(), failure);
      }
    }
  }

  /** The callback of {@code awaitCallback}. The game may keep it once the wait is over. */
  static final class OfCallback extends Kind<CallbackWait<?>> {
    private final Transfer transfer;

    OfCallback(Transfer transfer) {
      super("spent callback");
      this.transfer = transfer;
    }

    @Override
    public void write(CallbackWait<?> callback, Output out) {
      if (callback.isAwaited) {
        throw Refusal.busy("it waits in awaitCallback. Try again once the callback has come");
      }
    }

    @Override
    public Object create(Input in) {
      in.loading().charge(200);
      CallbackWait<?> callback = new CallbackWait<>(transfer.runner);
      callback.settle(null, null);
      return callback;
    }
  }
}
