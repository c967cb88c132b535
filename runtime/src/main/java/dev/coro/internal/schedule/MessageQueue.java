package dev.coro.internal.schedule;

import dev.coro.internal.frame.StackRoom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The state of a mailbox or a subscription. Each message goes to the receiver that has waited
 * longest, or is kept. Its lock is there so that a message from the wrong thread is either kept or
 * refused, never lost.
 */
public final class MessageQueue {
  /** A value on its way. If its receiver is stopped, it gets its old place in the queue back. */
  public final class Message implements Returnable, Comparable<Message> {
    public final @Nullable Object value;
    public final long serial;

    private Message(@Nullable Object value, long serial) {
      this.value = value;
      this.serial = serial;
    }

    public MessageQueue queue() {
      return MessageQueue.this;
    }

    @Override
    public void giveBack() {
      Wakeups wakeups = new Wakeups();
      post(this, wakeups);
      wakeups.run();
    }

    @Override
    public int compareTo(Message other) {
      return Long.compare(serial, other.serial);
    }
  }

  public final WaitList receivers;
  private final Queue<Message> kept = new PriorityQueue<>();
  private long sent;

  /** That of the scheduler whose task has last received here. */
  @Nullable OwnerThread owner;

  private boolean closed;
  private final Wakeups woken = new Wakeups();

  /** Takes the object that it is the state of. */
  @SuppressWarnings("this-escape") // the list only keeps it
  public MessageQueue(WaitKind kind, Object handle) {
    receivers = new WaitList(kind, handle, this);
  }

  public void send(@Nullable Object value) {
    StackRoom.require();
    synchronized (this) {
      checkThread();
      offer(value, woken);
    }
    woken.run();
  }

  synchronized void offer(@Nullable Object value, Wakeups wakeups) {
    post(new Message(value, sent++), wakeups);
  }

  public synchronized boolean isEmpty() {
    return kept.isEmpty();
  }

  public synchronized boolean isClosed() {
    return closed;
  }

  /** Drops what it has kept, and wakes the receivers with nothing. */
  synchronized void close(Wakeups wakeups) {
    closed = true;
    kept.clear();
    receivers.wakeAll(null, wakeups);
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

  /** Returns the messages that it keeps, oldest first. */
  public synchronized List<Message> messages() {
    List<Message> all = new ArrayList<>(kept);
    Collections.sort(all);
    return all;
  }

  /** Returns a message with a given place in the order of sending. Later ones come after it. */
  public synchronized Message remake(@Nullable Object value, long serial) {
    sent = Math.max(sent, serial + 1);
    return new Message(value, serial);
  }

  public synchronized void restore(List<Message> messages, boolean isClosed) {
    kept.clear();
    kept.addAll(messages);
    closed = isClosed;
  }

  /** One that is outside a save may have been closed, or been sent something, since. */
  synchronized void rejoin(Task task) {
    Runner runner = task.home().runner;
    owner = runner.owner;
    if (closed || !kept.isEmpty()) {
      runner.queues.requeue(task, Steps.UPDATE);
      task.relations().delivery = kept.poll();
    } else {
      receivers.add(task);
    }
  }

  void checkThread() {
    receivers.checkThread();
    if (owner != null) {
      owner.checkIfInUse();
    }
  }

  private synchronized void post(Message message, Wakeups wakeups) {
    Task receiver = receivers.first();
    if (receiver != null) {
      wakeups.add(receiver, message);
    } else if (!closed) {
      kept.add(message);
    }
  }
}
