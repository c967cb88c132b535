package dev.coro.internal.schedule;

import dev.coro.internal.frame.StackRoom;
import dev.coro.internal.queue.Chain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of a signal: those who wait for it now, and its subscriptions. */
public final class Broadcast {
  /** The state of a subscription. Running it closes it, as the end of its maker does. */
  public static final class Feed implements Runnable {
    public final MessageQueue queue;
    public final Broadcast source;
    final Chain.Link<Feed> inSource = new Chain.Link<>(this);
    final Chain.Link<Runnable> inMaker = new Chain.Link<>(this);

    /** The task at whose end it is closed. */
    @Nullable Task maker;

    /** Makes one that gets nothing until it is {@linkplain #attach attached}. */
    public Feed(Broadcast source, Object handle) {
      this.source = source;
      this.queue = new MessageQueue(WaitKind.SUBSCRIPTION, handle);
    }

    public @Nullable Task maker() {
      return maker;
    }

    /** Has it get the signal's values, until a live task ends if one is given. */
    public void attach(@Nullable Task madeBy) {
      detach();
      if (madeBy != null && madeBy.scope != null) {
        madeBy.relations().atEnd().append(inMaker);
        maker = madeBy;
      }
      source.feeds.append(inSource);
    }

    public void detach() {
      inSource.unlink();
      inMaker.unlink();
      maker = null;
    }

    /** Closes it, and runs nobody. */
    void closeQuietly() {
      detach();
      queue.restore(List.of(), true);
      queue.receivers.releaseInNextFrame();
    }

    @Override
    public void run() {
      StackRoom.require();
      queue.checkThread();
      Wakeups wakeups = new Wakeups();
      detach();
      queue.close(wakeups);
      wakeups.run();
    }
  }

  public final WaitList waiters;
  final Chain<Feed> feeds = new Chain<>();
  private final Wakeups wakeups = new Wakeups();

  /** Takes the signal that it is the state of. */
  public Broadcast(Object handle) {
    waiters = new WaitList(WaitKind.SIGNAL, handle, this);
  }

  /** Adds the running task to those who wait, and returns its request. */
  public int join(Runner runner) {
    waiters.join(runner);
    return Requests.JOINED;
  }

  /** Attaches a new feed, until the running task ends if there is one. */
  public void subscribe(Feed feed) {
    StackRoom.require();
    waiters.checkThread();
    if (!feeds.isEmpty()) {
      feeds.last().queue.checkThread();
    }
    Runner runner = Entry.current();
    feed.queue.owner = runner == null ? null : runner.owner;
    feed.attach(runner != null && runner.isInTask() ? runner.running() : null);
  }

  public void emit(@Nullable Object value) {
    if (waiters.first() == null && feeds.isEmpty()) {
      return;
    }
    StackRoom.require();
    waiters.checkThread();
    for (Feed feed = feeds.first(); feed != null; feed = feed.inSource.next()) {
      feed.queue.checkThread();
    }
    try {
      for (Feed feed = feeds.first(); feed != null; feed = feed.inSource.next()) {
        feed.queue.offer(value, wakeups);
      }
      waiters.wakeAll(value, wakeups);
    } finally {
      wakeups.run();
    }
  }
}
