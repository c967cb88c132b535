package dev.coro.internal.behaviour;

import dev.coro.internal.frame.StackRoom;
import dev.coro.internal.queue.Chain;
import dev.coro.internal.schedule.ScopeNode;
import org.jspecify.annotations.Nullable;

/** A scheduler's record of one behaviour. The behaviour's own subclass calls its methods. */
public abstract class BehaviourState implements ScopeNode.Owner, Runnable {
  // The bits of its flags. Saved games have them, and 0 is a behaviour that has just been made.
  private static final int DISABLED = 1;
  private static final int INACTIVE = 2;
  private static final int DESTROYED = 4;
  private static final int STARTED = 8;

  /** Its place among those that are parked on a paused scope. */
  @SuppressWarnings("this-escape") // the link only keeps it
  final Chain.Link<ScopeNode.Owner> parking = new Chain.Link<>(this);

  // These four are set when it is added.
  @Nullable ScopeNode scope;
  @Nullable BehaviourPasses passes;
  int slot;
  int overrides;

  boolean started;
  private boolean enabled = true;
  private boolean active = true;
  private boolean destroyed;

  /** What {@link #run} calls. */
  private Phase phase = Phase.AWAKE;

  protected BehaviourState() {}

  /** Calls one of the behaviour's methods. For {@code START}, it starts that as a coroutine. */
  protected abstract void call(Phase method);

  /** Returns the passes of the scheduler that a scope belongs to. */
  protected abstract BehaviourPasses passesOf(ScopeNode scope);

  /** Returns null until it is added. */
  public final @Nullable ScopeNode scope() {
    return scope;
  }

  /** Returns its scope, and throws if it has none yet. */
  public final ScopeNode home() {
    if (scope == null) {
      throw new IllegalStateException(
          this
              + " has not been added to a scope yet. Call scope.add(behaviour) first, and start coroutines in awake or start.");
    }
    return scope;
  }

  public final boolean isEnabled() {
    return enabled;
  }

  public final boolean isActive() {
    return active;
  }

  public final boolean isDestroyed() {
    return destroyed;
  }

  public final void setEnabled(boolean now) {
    prepareChange();
    enabled = now;
    refresh();
  }

  public final void setActive(boolean now) {
    prepareChange();
    boolean stops = active && !now;
    if (!stops || scope == null) {
      active = now;
      refresh();
      return;
    }
    Object outer = scope.runner.entry.enter();
    try {
      active = false;
      refresh();
      scope.runner.termination.stopAllEntered(scope);
    } finally {
      scope.runner.entry.exit(outer);
    }
  }

  public final void destroy() {
    if (scope == null) {
      destroyed = true;
    } else {
      scope.runner.termination.close(scope);
    }
  }

  /** Returns whether it is to get {@code start} and the updates. */
  final boolean isOn() {
    return enabled && active && !destroyed && !parking.isLinked();
  }

  final boolean overrides(Phase method) {
    return (overrides & method.bit) != 0;
  }

  /** Calls a method as a callback of the scheduler. */
  final void perform(Phase method) {
    if (phase != method) { // the test saves a GC barrier
      phase = method;
    }
    ScopeNode home = home();
    home.runner.callbacks.run(home, this);
  }

  /** Returns the name of the method that is being called. */
  public final String method() {
    return phase.method;
  }

  @Override
  public final void run() {
    call(phase);
  }

  @Override
  public final void checkActive() {
    if (!active) {
      throw new IllegalStateException(
          "cannot start a coroutine on "
              + this
              + ", which is not active. Call setActive(true) first.");
    }
  }

  @Override
  public final void unparked() {
    refresh();
  }

  @Override
  public final void retire() {
    destroyed = true;
    parking.unlink();
    if (passes != null) {
      passes.remove(this);
      passes = null;
    }
  }

  @Override
  public final void destroyed() {
    Phase outer = phase; // it may have destroyed itself
    perform(Phase.ON_DESTROY);
    phase = outer;
  }

  @Override
  public final int flags() {
    return (enabled ? 0 : DISABLED)
        | (active ? 0 : INACTIVE)
        | (destroyed ? DESTROYED : 0)
        | (started ? STARTED : 0);
  }

  @Override
  public final void rebind(@Nullable ScopeNode newScope, int flags) {
    retire();
    scope = newScope;
    enabled = (flags & DISABLED) == 0;
    active = (flags & INACTIVE) == 0;
    started = (flags & STARTED) != 0;
    destroyed = newScope == null ? (flags & DESTROYED) != 0 : newScope.isClosed();
    if (newScope != null && !destroyed) {
      passesOf(newScope).readmit(this);
    }
  }

  private void prepareChange() {
    StackRoom.require();
    if (scope != null) {
      scope.runner.owner.check();
    }
  }

  private void refresh() {
    if (passes != null && !destroyed) {
      passes.refresh(this);
    }
  }

  @Override
  public final String toString() {
    return "behaviour " + subject().getClass().getName();
  }
}
