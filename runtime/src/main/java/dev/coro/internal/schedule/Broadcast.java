package dev.coro.internal.schedule;

import dev.coro.internal.frame.StackRoom;
import org.jspecify.annotations.Nullable;

/** The state of a signal. */
public final class Broadcast {
  private final WaitList waiters;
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

  public void emit(@Nullable Object value) {
    if (waiters.first() == null) {
      return;
    }
    StackRoom.require();
    waiters.checkThread();
    try {
      waiters.wakeAll(value, wakeups);
    } finally {
      wakeups.run();
    }
  }
}
