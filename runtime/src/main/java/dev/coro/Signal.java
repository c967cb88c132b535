package dev.coro;

import dev.coro.internal.schedule.Broadcast;
import org.jspecify.annotations.Nullable;

/**
 * An event that coroutines wait for with {@link Coroutines#await(Signal)}. It is not remembered:
 * where none may be missed, use a {@link Mailbox}.
 */
public final class Signal<T extends @Nullable Object> implements Wait {
  final Broadcast state = new Broadcast(this);

  /** Makes a signal. It belongs to no scheduler. */
  public Signal() {}

  /**
   * Wakes those that wait now, in start order: as soon as the running coroutine has suspended or
   * ended or, if none is running, before this returns. It never waits. So of two emits in a row
   * from a coroutine, the second finds nobody waiting.
   *
   * @throws IllegalStateException if the waiters belong to another thread
   */
  public void emit(T value) {
    state.emit(value);
  }

  /** Emits null. */
  public void emit() {
    state.emit(null);
  }
}
