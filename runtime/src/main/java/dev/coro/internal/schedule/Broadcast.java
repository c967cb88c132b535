package dev.coro.internal.schedule;

import dev.coro.internal.frame.StackRoom;
import dev.coro.internal.queue.Chain;
import org.jspecify.annotations.Nullable;

/** The state of a signal: those who wait for it now, and its subscriptions. */
public final class Broadcast {
  /** The state of a subscription. Running it closes it, as the end of its maker does. */
  public static final class Feed implements Runnable {
    public final MessageQueue queue;
    final Broadcast source;
    final Chain.Link<Feed> inSource = new Chain.Link<>(this);
    final Chain.Link<Runnable> inMaker = new Chain.Link<>(this);

    /** The task at whose end it is closed. */
    @Nullable Task maker;

    Feed(Broadcast source, Object handle) {
      this.source = source;
      this.queue = new MessageQueue(WaitKind.SUBSCRIPTION, handle);
    }

    @Override
    public void run() {
      StackRoom.require();
      queue.checkThread();
      Wakeups wakeups = new Wakeups();
      inSource.unlink();
      inMaker.unlink();
      maker = null;
      queue.close(wakeups);
      wakeups.run();
    }
  }

  final WaitList waiters;
  final Chain<Feed> feeds = new Chain<>();
  private final Wakeups wakeups = new Wakeups();

  /** Takes the signal that it is the state of. */
  public Broadcast(Object handle) {
    waiters = new WaitList(WaitKind.SIGNAL, handle);
  }

  /** Adds the running task to those who wait, and returns its request. */
  public int join(Runner runner) {
    waiters.join(runner);
    return Requests.JOINED;
  }

  /** Takes the subscription that the result is to be the state of. */
  public Feed subscribe(Object handle) {
    StackRoom.require();
    waiters.checkThread();
    if (!feeds.isEmpty()) {
      feeds.last().queue.checkThread();
    }
    Feed feed = new Feed(this, handle);
    Runner runner = Entry.current();
    if (runner != null) {
      feed.queue.owner = runner.owner;
      if (runner.isInTask()) {
        feed.maker = runner.running();
        feed.maker.relations().atEnd().append(feed.inMaker);
      }
    }
    feeds.append(feed.inSource);
    return feed;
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
