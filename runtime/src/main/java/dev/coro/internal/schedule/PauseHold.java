package dev.coro.internal.schedule;

import dev.coro.internal.frame.StackRoom;
import dev.coro.internal.queue.Chain;
import org.jspecify.annotations.Nullable;

/** The state of one {@code Scope.Pause}: while it is open, its scope is paused. */
public final class PauseHold {
  private final Chain.Link<PauseHold> link = new Chain.Link<>(this);
  private @Nullable ScopeNode scope;

  /** Returns the scope that it pauses, or null if it is not open. */
  public @Nullable ScopeNode scope() {
    return scope;
  }

  /** Pauses a scope, unless that is closed. */
  public void open(ScopeNode paused) {
    StackRoom.require();
    paused.runner.owner.check();
    if (!paused.closed && scope == null) {
      Chain<PauseHold> holds = paused.holds == null ? new Chain<>() : paused.holds;
      paused.runner.paces.noteChange(paused);
      paused.holds = holds;
      holds.append(link);
      scope = paused;
      paused.recountPauses();
    }
  }

  public void close() {
    ScopeNode paused = scope;
    if (paused != null) {
      StackRoom.require();
      paused.runner.owner.check();
      if (!paused.closed) {
        paused.runner.paces.noteChange(paused);
        drop();
        paused.recountPauses();
      }
    }
  }

  /** Closes it, and leaves it to the caller to tell the scope. */
  void drop() {
    link.unlink();
    scope = null;
  }
}
