package dev.coro.internal.schedule;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Makes futures end as tasks do. No other part of the scheduler needs the class of a future. */
final class Mirrors {
  private Mirrors() {}

  @SuppressWarnings("FutureReturnValueIgnored")
  static void add(Task task, CompletableFuture<?> future) {
    ScopeNode scope = task.scope;
    if (scope == null) {
      settle(task, future);
      return;
    }
    scope.runner.owner.check();
    task.relations().atEnd().add(() -> settle(task, future));
    Inbox inbox = scope.runner.inbox;
    future.whenComplete(
        (result, failure) -> {
          if (future.isCancelled() && task.isLive()) {
            inbox.add(new StopRequest(task));
          }
        });
  }

  @SuppressWarnings("unchecked")
  private static void settle(Task ended, CompletableFuture<?> future) {
    if (ended.isLive()) { // a rewind has ended it, and another has brought it back
      ended.relations().atEnd().add(() -> settle(ended, future));
    } else if (ended.status == Task.STOPPED) {
      future.cancel(false);
    } else if (ended.status == Task.FAILED) {
      future.completeExceptionally(ended.failure());
    } else {
      ((CompletableFuture<@Nullable Object>) future).complete(ended.resultOrNull());
    }
  }
}
