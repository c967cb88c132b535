package dev.coro;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.schedule.Broadcast;
import dev.coro.internal.schedule.MessageQueue;
import dev.coro.internal.schedule.Requests;
import dev.coro.internal.schedule.Runner;
import org.jspecify.annotations.Nullable;

/**
 * An event that coroutines wait for with {@link Coroutines#await(Signal)}. It is not remembered:
 * where none may be missed, use {@link #subscribe} or a {@link Mailbox}.
 */
public final class Signal<T extends @Nullable Object> implements Wait {
  /**
   * Keeps every value that its signal emits until it is closed, without bound. One that a coroutine
   * has made is closed when that coroutine ends.
   */
  public static final class Subscription<T extends @Nullable Object> implements AutoCloseable {
    final Broadcast.Feed state;

    Subscription(Signal<T> signal) {
      state = new Broadcast.Feed(signal.state, this);
    }

    /**
     * Returns the oldest value, and waits while there is none. A stop loses no value.
     *
     * @throws IllegalStateException if it is closed, before or during the wait
     */
    @Twinned("receive from subscription")
    @SuppressWarnings({"unchecked", "NullAway"})
    public T receive() {
      Runner runner = Waits.runner(Carrier.here());
      MessageQueue.Message message = null;
      if (!state.queue.isClosed() || runner.isStopping()) {
        message = state.queue.takeOrJoin(runner);
        if (message == null) {
          runner.suspend(Requests.JOINED);
          message = (MessageQueue.Message) Waits.runner(Carrier.here()).takeDelivery();
        }
      }
      if (message == null) {
        throw new IllegalStateException(
            "this subscription is closed, by close() or by the end of the coroutine that made it. Subscribe in the coroutine that receives.");
      }
      return (T) message.value;
    }

    /** Returns whether it has no value for {@link #receive}. */
    public boolean isEmpty() {
      return state.queue.isEmpty();
    }

    /** Drops what it has kept, and keeps no more. A second call does nothing. */
    @Override
    public void close() {
      state.run();
    }
  }

  final Broadcast state = new Broadcast(this);

  /** Makes a signal. It belongs to no scheduler. */
  public Signal() {}

  /**
   * Wakes those that wait now, in start order: as soon as the running coroutine has suspended or
   * ended or, if none is running, before this returns. It never waits. So of two emits in a row
   * from a coroutine, the second finds nobody waiting; a subscription keeps both.
   *
   * @throws IllegalStateException if the waiters belong to another thread
   */
  public void emit(T value) {
    state.emit(value);
  }

  /** Returns a subscription, which has every value that is emitted from now on. */
  public Subscription<T> subscribe() {
    Subscription<T> subscription = new Subscription<>(this);
    state.subscribe(subscription.state);
    return subscription;
  }

  /** Emits null. */
  public void emit() {
    state.emit(null);
  }
}
