package dev.coro;

import dev.coro.internal.queue.Chain;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A live coroutine's links to others. One that only waits for frames and time has none. */
final class Ties {
  /** Its place among the waiters of something, or among those parked on a paused clock. */
  final Chain.Link<Coroutine<?>> waiting;

  /** What it waits for, if that has a chain of waiters or is a {@link Group}. */
  @Nullable Object awaited;

  /** Whether the failure of the coroutine that it waits for will be thrown to it. */
  boolean claimsFailure;

  /** What it was woken with, until it resumes. */
  @Nullable Object delivery;

  @Nullable Coroutine<?> parent;
  Chain.@Nullable Link<Coroutine<?>> amongSiblings;
  @Nullable Group group;
  @Nullable Chain<Coroutine<?>> children;
  @Nullable Chain<Coroutine<?>> waiters;
  @Nullable List<CompletableFuture<?>> futures;

  /** The key of {@code restart}. */
  @Nullable Object key;

  /** The method name or the generator that it was started with, by which a behaviour stops it. */
  @Nullable Object origin;

  Ties(Coroutine<?> owner) {
    waiting = new Chain.Link<>(owner);
  }

  void adopt(Coroutine<?> owner, Coroutine<?> child) {
    if (children == null) {
      children = new Chain<>();
    }
    child.ties().parent = owner;
    child.ties().amongSiblings = children.add(child);
  }

  Chain<Coroutine<?>> waiters() {
    if (waiters == null) {
      waiters = new Chain<>();
    }
    return waiters;
  }

  void addFuture(CompletableFuture<?> future) {
    if (futures == null) {
      futures = new ArrayList<>(1);
    }
    futures.add(future);
  }
}
