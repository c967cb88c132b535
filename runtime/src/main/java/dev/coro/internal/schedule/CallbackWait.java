package dev.coro.internal.schedule;

import dev.coro.internal.frame.StackRoom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The callback of {@code awaitCallback}. Its first call counts, from whichever thread. */
public final class CallbackWait<T extends @Nullable Object> extends Completion
    implements Consumer<T> {
  private final OwnerThread owner;

  /** Whether a task is in the call that this is for. */
  public boolean isAwaited;

  public CallbackWait(Runner runner) {
    super(runner.inbox, WaitKind.CALLBACK);
    this.owner = runner.owner;
  }

  @Override
  public void accept(T value) {
    if (!owner.isCurrent()) {
      complete(value, null);
      return;
    }
    StackRoom.require();
    Wakeups wakeups = new Wakeups();
    if (settle(value, null)) {
      waiters.wakeAll(null, wakeups);
      wakeups.run();
    }
  }
}
