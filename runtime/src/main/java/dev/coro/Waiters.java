package dev.coro;

import dev.coro.internal.queue.Chain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins and wakes chains of coroutines that wait for the same thing. They may be of several
 * schedulers of one thread.
 */
final class Waiters {
  private Waiters() {}

  /** Adds the running coroutine, and returns the request that it has to suspend with. */
  static int join(Runner runner, Chain<Coroutine<?>> waiters, Object awaited) {
    checkThread(waiters);
    Ties ties = runner.running().ties();
    waiters.append(ties.waiting);
    ties.awaited = awaited;
    ties.claimsFailure = false;
    return Queues.REGISTERED;
  }

  static void checkThread(Chain<Coroutine<?>> waiters) {
    Coroutine<?> first = waiters.first();
    ScopeNode scope = first == null ? null : first.scope;
    if (scope != null) {
      scope.runner.gate.checkThread();
    }
  }

  /**
   * Wakes all, and runs those whose scheduler is not busy. A failure goes to its claimants only.
   */
  static void wakeAll(Chain<Coroutine<?>> waiters, @Nullable Object delivery) {
    Coroutine<?> first = waiters.first();
    if (first == null) {
      return;
    }
    Runner runner = first.home().runner;
    List<Runner> others = List.of();
    Object outer = runner.gate.enter();
    try {
      for (Coroutine<?> waiter = first; waiter != null; waiter = waiters.first()) {
        Runner own = waiter.home().runner;
        if (own != runner && !others.contains(own)) {
          own.gate.checkThread();
          others = new ArrayList<>(others);
          others.add(own);
        }
        deliver(waiter, delivery);
        own.queues.wake(waiter);
      }
    } finally {
      try {
        runner.gate.exit(outer);
      } finally {
        for (int i = 0; i < others.size(); i++) {
          others.get(i).gate.exit(others.get(i).gate.enter());
        }
      }
    }
  }

  static void wake(Coroutine<?> waiter, Object delivery) {
    Runner runner = waiter.home().runner;
    Object outer = runner.gate.enter();
    try {
      deliver(waiter, delivery);
      runner.queues.wake(waiter);
    } finally {
      runner.gate.exit(outer);
    }
  }

  private static void deliver(Coroutine<?> waiter, @Nullable Object delivery) {
    if (delivery instanceof Failure failure) {
      if (!waiter.ties().claimsFailure) {
        return;
      }
      failure.claim();
    }
    waiter.ties().delivery = delivery;
  }
}
