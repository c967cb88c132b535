package dev.coro;

import dev.coro.internal.inspect.SchedulerView;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Calls the program's code that is not a coroutine, and reports failures. */
final class Callbacks {
  private final Runner runner;
  private @Nullable BiConsumer<@Nullable Coroutine<?>, Throwable> handler;
  private @Nullable ScopeNode scope;

  /** Copied on write, by any thread. */
  volatile SchedulerView.Observer[] observers = {};

  Callbacks(Runner runner) {
    this.runner = runner;
  }

  void setHandler(BiConsumer<@Nullable Coroutine<?>, Throwable> handler) {
    this.handler = handler;
  }

  /** Returns the scope of the callback that is running. */
  ScopeNode scope() {
    return scope == null ? runner.root : scope;
  }

  /** Runs work in a scope, outside any coroutine. What it throws goes to the error handler. */
  void run(ScopeNode in, Runnable work) {
    Throwable failure = attempt(in, work);
    if (failure != null) {
      report(null, failure);
    }
  }

  void report(@Nullable Coroutine<?> coroutine, Throwable failure) {
    if (CannotYieldException.isFatal(failure)) {
      runner.gate.throwLater(failure);
      return;
    }
    for (SchedulerView.Observer observer : observers) {
      observer.failed(coroutine == null ? null : coroutine.name(), failure);
    }
    BiConsumer<@Nullable Coroutine<?>, Throwable> chosen = handler;
    Throwable thrown =
        attempt(
            runner.root,
            chosen == null
                ? () -> print(coroutine, failure)
                : () -> chosen.accept(coroutine, failure));
    if (thrown != null) {
      runner.gate.throwLater(thrown);
    }
  }

  private @Nullable Throwable attempt(ScopeNode in, Runnable work) {
    ScopeNode outerScope = scope;
    int outerSlot = runner.cursor;
    scope = in;
    runner.cursor = Runner.NOBODY;
    try {
      work.run();
      return null;
    } catch (Throwable failure) {
      return failure;
    } finally {
      scope = outerScope;
      runner.cursor = outerSlot;
    }
  }

  /** The default error handler. */
  @SuppressWarnings("CatchAndPrintStackTrace")
  private static void print(@Nullable Coroutine<?> coroutine, Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    System.err.print(
        coroutine == null
            ? "Exception in a callback of the scheduler: "
            : "Exception in coroutine \"" + coroutine.name() + "\": ");
    failure.printStackTrace(System.err);
  }
}
