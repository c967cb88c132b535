package dev.coro.internal.save.stage;

import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.schedule.Broadcast;
import dev.coro.internal.schedule.MessageQueue;
import dev.coro.internal.schedule.MessageQueue.Message;
import dev.coro.internal.schedule.Task;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Signals, mailboxes and subscriptions. Those who wait in them say so themselves: see {@link Ties}.
 */
final class MessageKinds {
  private static final int BYTES = 300;
  private static final int MESSAGE_BYTES = 48;

  private MessageKinds() {}

  static final class OfSignal extends Kind<Object> {
    private final Transfer transfer;

    OfSignal(Transfer transfer) {
      super("signal");
      this.transfer = transfer;
    }

    @Override
    public void write(Object signal, Output out) {}

    @Override
    public Object create(Input in) {
      in.loading().charge(BYTES);
      return transfer.handles.newSignal();
    }
  }

  static class OfMailbox extends Kind<Object> {
    final Transfer transfer;

    OfMailbox(String name, Transfer transfer) {
      super(name);
      this.transfer = transfer;
    }

    @Override
    public void write(Object handle, Output out) {
      MessageQueue queue = Ties.queueOf(transfer, handle);
      out.writeBoolean(queue.isClosed());
      for (Message message : queue.messages()) {
        out.writeLong(message.serial);
        out.ref(message.value, "a message");
      }
    }

    @Override
    public Object create(Input in) {
      in.loading().charge(BYTES);
      return transfer.handles.newMailbox();
    }

    @Override
    public void fill(Object handle, Input in) {
      MessageQueue queue = Ties.queueOf(transfer, handle);
      boolean closed = in.readBoolean();
      in.loading().charge((long) MESSAGE_BYTES * in.refsLeft());
      List<Message> messages = new ArrayList<>();
      while (in.refsLeft() > 0) {
        long serial = in.readLong();
        messages.add(queue.remake(in.ref(), serial));
      }
      queue.restore(messages, closed);
    }

    @Override
    public Memento remember(Object handle) {
      MessageQueue queue = Ties.queueOf(transfer, handle);
      List<Message> messages = queue.messages();
      boolean closed = queue.isClosed();
      return current -> queue.restore(messages, closed);
    }

    @Override
    public boolean isMutable() {
      return true;
    }
  }

  /** One whose maker is outside the save is closed only by hand. */
  static final class OfSubscription extends OfMailbox {
    OfSubscription(Transfer transfer) {
      super("subscription", transfer);
    }

    @Override
    public void write(Object handle, Output out) {
      Broadcast.Feed feed = transfer.stateOf(handle, Broadcast.Feed.class);
      Task maker = feed.maker();
      out.part(feed.source.waiters.subject, "its signal");
      out.ref(maker != null && transfer.imageOf(maker) != null ? maker : null, "");
      super.write(handle, out);
    }

    @Override
    public Object create(Input in) {
      in.loading().charge(BYTES);
      Object signal = in.ref(Object.class);
      transfer.stateOf(signal, Broadcast.class);
      return transfer.handles.newSubscription(signal);
    }

    @Override
    public void fill(Object handle, Input in) {
      Task maker = in.refOrNull(Task.class);
      super.fill(handle, in);
      attachLater(transfer.stateOf(handle, Broadcast.Feed.class), maker);
    }

    @Override
    public Memento remember(Object handle) {
      Broadcast.Feed feed = transfer.stateOf(handle, Broadcast.Feed.class);
      attachLater(feed, feed.maker());
      return super.remember(handle);
    }

    private void attachLater(Broadcast.Feed feed, @Nullable Task maker) {
      transfer.afterInstall.add(feed.queue.isClosed() ? feed::detach : () -> feed.attach(maker));
    }

    @Override
    public boolean isMutable() {
      return false;
    }
  }
}
