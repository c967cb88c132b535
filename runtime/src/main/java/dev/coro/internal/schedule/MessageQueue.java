package dev.coro.internal.schedule;

import dev.coro.internal.frame.StackRoom;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The state of a mailbox. Each message goes to the receiver that has waited longest, or is kept.
 * Its lock is there so that a message from the wrong thread is either kept or refused, never lost.
 */
public final class MessageQueue {
  /** A value on its way. If its receiver is stopped, it gets its old place in the queue back. */
  public final class Message implements Returnable, Comparable<Message> {
    public final @Nullable Object value;
    private final long serial = sent++;

    private Message(@Nullable Object value) {
      this.value = value;
    }

    @Override
    public void giveBack() {
      runWoken(post(this));
    }

    @Override
    public int compareTo(Message other) {
      return Long.compare(serial, other.serial);
    }
  }

  private final WaitList receivers;
  private final Queue<Message> kept = new PriorityQueue<>();
  private long sent;

  /** That of the scheduler whose task has last received here. */
  private @Nullable OwnerThread owner;

  /** Takes the mailbox that it is the state of. */
  public MessageQueue(Object handle) {
    receivers = new WaitList(WaitKind.MAIL, handle);
  }

  public void send(@Nullable Object value) {
    StackRoom.require();
    Runner woken;
    synchronized (this) {
      checkThread();
      woken = post(new Message(value));
    }
    runWoken(woken);
  }

  /**
   * Returns the oldest message. If there is none, or the running task is stopping, this has it join
   * the receivers and returns null: it then has to suspend.
   */
  public synchronized @Nullable Message takeOrJoin(Runner runner) {
    StackRoom.require();
    receivers.checkThread();
    owner = runner.owner;
    Message message = runner.isStopping() ? null : kept.poll();
    if (message == null) {
      receivers.join(runner);
    }
    return message;
  }

  private void checkThread() {
    receivers.checkThread();
    if (owner != null) {
      owner.checkIfInUse();
    }
  }

  /** Returns the runner of the receiver that this has woken, if any. */
  private synchronized @Nullable Runner post(Message message) {
    Task receiver = receivers.first();
    if (receiver == null) {
      kept.add(message);
      return null;
    }
    Runner runner = receiver.home().runner;
    receiver.relations().delivery = message;
    runner.queues.wake(receiver);
    return runner;
  }

  private static void runWoken(@Nullable Runner runner) {
    if (runner != null) {
      runner.entry.passThrough();
    }
  }
}
