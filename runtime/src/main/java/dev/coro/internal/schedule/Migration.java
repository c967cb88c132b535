package dev.coro.internal.schedule;

import dev.coro.internal.frame.BuiltInCall;
import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.Stored;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a load puts on top of a task that it has taken out of its wait. It acts at the task's turn
 * in the next frame, since no script may run during a load.
 */
public final class Migration extends BuiltInCall implements Stored {
  /** Saves have these names. */
  public enum Action {
    /** Goes on in the caller, and stops the children of a group that has been dropped. */
    GO_ON,

    /** Stops all children, and runs a routine. */
    REPLACE,

    /** Stops the task in the usual way: its parent has been replaced or ended. */
    STOP,

    /** It has acted, and lets the end of the routine pass. */
    NONE
  }

  private Action action;
  private FunctionObject.@Nullable OfRun routine;

  public Migration(Action action, FunctionObject.@Nullable OfRun routine) {
    this.action = action;
    this.routine = routine;
  }

  @Override
  protected void resume(Carrier carrier) throws Throwable {
    Runner runner = (Runner) carrier;
    Task task = runner.running();
    Action now = action;
    FunctionObject.OfRun body = routine;
    action = Action.NONE;
    routine = null;
    if (now == Action.STOP) {
      task.flags |= Task.STOPPING;
    } else if (now != Action.NONE) {
      runner.termination.giveBack(task);
    }
    if (now == Action.REPLACE) {
      runner.termination.stopChildren(task);
    }
    if (now != Action.NONE && task.is(Task.STOPPING)) {
      runner.suspend(Requests.JOINED);
    } else if (body != null) {
      body.run(carrier, null, 0);
    }
  }

  @Override
  public @Nullable Object[] values() {
    return new @Nullable Object[] {action.name(), routine};
  }

  @Override
  public void restore(@Nullable Object[] values) {
    action = Action.valueOf((String) Objects.requireNonNull(values[0]));
    routine = (FunctionObject.OfRun) values[1];
  }

  @Override
  protected void clear() {
    routine = null;
  }
}
