package dev.coro;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.queue.Chain;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A queue of messages for coroutines. Unlike a {@link Signal}, it keeps what nobody was waiting
 * for, without bound. A message whose receiver is stopped before it resumes goes back to the front.
 */
public final class Mailbox<T> {
  private final class Mail implements Parcel, Comparable<Mail> {
    final long serial = sent++;
    final T value;

    Mail(T value) {
      this.value = value;
    }

    @Override
    public void returnToSender(Runner runner) {
      post(this);
    }

    @Override
    public int compareTo(Mail other) {
      return Long.compare(serial, other.serial);
    }
  }

  private final Chain<Coroutine<?>> receivers = new Chain<>();
  private final Queue<Mail> kept = new PriorityQueue<>();
  private long sent;

  /** Makes an empty mailbox. It belongs to no scheduler. */
  public Mailbox() {}

  /**
   * Gives a message to the receiver that has waited longest, which resumes as after {@link
   * Signal#emit}, or else keeps it. It never waits. From another thread, send through {@link
   * Scheduler#execute}.
   *
   * @throws NullPointerException for null
   * @throws IllegalStateException if the receivers belong to another thread
   */
  public void send(T value) {
    post(wrap(Objects.requireNonNull(value, "a mailbox takes no null")));
  }

  /** Returns the oldest message, and waits while there is none. A stop loses no message. */
  @Twinned
  public T receive() {
    return receiveWithin(Double.POSITIVE_INFINITY).orElseThrow();
  }

  /**
   * As {@link #receive}, but gives up after this much scaled time. Zero or less still waits for a
   * frame if the mailbox is empty.
   */
  @Twinned
  @SuppressWarnings("unchecked")
  public Optional<T> receiveWithin(double seconds) {
    Checks.number("seconds", seconds);
    Runner runner = Runner.of(Carrier.here());
    Mail mail = takeOrJoin(runner);
    if (mail == null) {
      if (seconds < Double.POSITIVE_INFINITY) {
        runner.queues.limit(runner.running(), seconds);
      }
      runner.suspend(Queues.REGISTERED);
      mail = (Mail) Runner.takeDelivery(runner.running());
    }
    return mail == null ? Optional.empty() : Optional.of(mail.value);
  }

  // These are locked so that a send from the wrong thread is either kept or refused, but not lost.

  private synchronized Mail wrap(T value) {
    return new Mail(value);
  }

  private synchronized @Nullable Mail takeOrJoin(Runner runner) {
    Mail mail = runner.isStopping() ? null : kept.poll();
    if (mail == null) {
      Waiters.join(runner, receivers, this);
    }
    return mail;
  }

  private void post(Mail mail) {
    Coroutine<?> receiver;
    synchronized (this) {
      Waiters.checkThread(receivers);
      receiver = receivers.first();
      if (receiver == null) {
        kept.add(mail);
        return;
      }
    }
    Waiters.wake(receiver, mail);
  }
}
