package dev.coro;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Tells everybody who is tied to a coroutine that it has ended. */
final class Endings {
  private Endings() {}

  static void announce(
      Runner runner, ScopeNode scope, Coroutine<?> ended, @Nullable Failure failure) {
    Ties ties = ended.ties();
    if (ties.amongSiblings != null) {
      ties.amongSiblings.unlink();
    }
    runner.stopper.stopChildren(ended);
    ended.ties = null;
    if (ties.group != null) {
      ties.group.childEnded(ended, failure);
    }
    if (ties.waiters != null) {
      Waiters.wakeAll(ties.waiters, failure);
    }
    if (failure != null && CannotYieldException.isFatal(failure.thrown)) {
      runner.gate.throwLater(failure.thrown); // even if somebody has claimed it
    }
    if (ties.futures != null) {
      for (CompletableFuture<?> future : ties.futures) {
        runner.callbacks.run(scope, () -> ended.settle(future));
      }
    }
  }
}
