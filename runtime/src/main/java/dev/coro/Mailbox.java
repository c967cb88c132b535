package dev.coro;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.schedule.MessageQueue;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.WaitKind;
import java.util.Objects;
import java.util.Optional;

/**
 * A queue of messages for coroutines. Unlike a {@link Signal}, it keeps what nobody was waiting
 * for, without bound. A message whose receiver is stopped before it resumes goes back to the front.
 */
public final class Mailbox<T> {
  final MessageQueue state = new MessageQueue(WaitKind.MAIL, this);

  /** Makes an empty mailbox. It belongs to no scheduler. */
  public Mailbox() {}

  /**
   * Gives a message to the receiver that has waited longest, which resumes as after {@link
   * Signal#emit}, or else keeps it. It never waits. A receiver in a paused scope takes its turn
   * like any other, and gets the message after the pause. From another thread, send through {@link
   * Scheduler#execute}.
   *
   * @throws NullPointerException for null
   * @throws IllegalStateException if a scheduler of another thread receives here, whether or not
   *     one of its coroutines is waiting just now
   */
  public void send(T value) {
    state.send(Objects.requireNonNull(value, "a mailbox takes no null"));
  }

  /** Returns the oldest message, and waits while there is none. A stop loses no message. */
  @Twinned("receive")
  public T receive() {
    return receiveWithin(Double.POSITIVE_INFINITY).get();
  }

  /**
   * As {@link #receive}, but gives up after this much scaled time. Zero or less still waits for a
   * frame if the mailbox is empty.
   */
  @Twinned("receive within")
  @SuppressWarnings("unchecked")
  public Optional<T> receiveWithin(double seconds) {
    Checks.number("seconds", seconds);
    Runner runner = Waits.runner(Carrier.here());
    MessageQueue.Message message = state.takeOrJoin(runner);
    if (message == null) {
      runner.suspend(runner.timeouts.limit(seconds));
      message = (MessageQueue.Message) Waits.runner(Carrier.here()).takeDelivery();
    }
    return Optional.ofNullable(message == null ? null : (T) message.value);
  }
}
