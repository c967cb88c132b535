package dev.coro.internal.save.stage;

import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.schedule.Broadcast;
import dev.coro.internal.schedule.ChildGroup;
import dev.coro.internal.schedule.Completion;
import dev.coro.internal.schedule.MessageQueue;
import dev.coro.internal.schedule.Task;
import dev.coro.internal.schedule.TaskImage;
import dev.coro.internal.schedule.WaitList;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads what a task has joined, and what it has been woken with. The task holds the
 * registration, so it may wait for a signal or mailbox that is itself a constant.
 */
final class Ties {
  private final Transfer transfer;

  Ties(Transfer transfer) {
    this.transfer = transfer;
  }

  void write(TaskImage image, Output out) {
    out.writeInt(image.place);
    out.writeBoolean(image.claimsFailure);
    out.ref(
        image.awaited instanceof WaitList list ? list.subject : image.awaited, "what it awaits");
    out.writeBoolean(image.delivery instanceof MessageQueue.Message);
    if (image.delivery instanceof MessageQueue.Message message) {
      out.writeLong(message.serial);
      out.ref(message.queue().receivers.subject, "what it awaits");
      out.ref(message.value, "its message");
    } else {
      out.ref(image.delivery, "what it was woken with");
    }
  }

  void read(TaskImage image, Input in) {
    image.place = in.readInt();
    image.claimsFailure = in.readBoolean();
    Object awaited = in.ref();
    boolean direct = awaited == null || awaited instanceof Task || awaited instanceof ChildGroup;
    image.awaited = direct ? awaited : listOf(awaited);
    if (in.readBoolean()) {
      long serial = in.readLong();
      image.delivery = queueOf(transfer, in.ref()).remake(in.ref(), serial);
    } else {
      image.delivery = in.ref();
    }
  }

  private WaitList listOf(@Nullable Object subject) {
    if (subject instanceof Completion completion) {
      return completion.waiters;
    }
    return transfer.handles.stateOf(subject) instanceof Broadcast signal
        ? signal.waiters
        : queueOf(transfer, subject).receivers;
  }

  /** Returns the queue of a mailbox or a subscription. */
  static MessageQueue queueOf(Transfer transfer, @Nullable Object handle) {
    return transfer.handles.stateOf(handle) instanceof Broadcast.Feed feed
        ? feed.queue
        : transfer.stateOf(handle, MessageQueue.class);
  }
}
