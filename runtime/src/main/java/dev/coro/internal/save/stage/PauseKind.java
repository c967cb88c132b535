package dev.coro.internal.save.stage;

import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.schedule.PauseHold;
import dev.coro.internal.schedule.ScopeNode;
import org.jspecify.annotations.Nullable;

/**
 * A pause, which holds its registration with its scope. So one that the save does not reach, such
 * as that of the menu from which the player saves, is left out: nobody could close it after a load.
 */
final class PauseKind extends Kind<Object> {
  private final Transfer transfer;

  PauseKind(Transfer transfer) {
    super("pause");
    this.transfer = transfer;
  }

  @Override
  public void write(Object pause, Output out) {
    ScopeNode scope = transfer.stateOf(pause, PauseHold.class).scope();
    out.ref(scope == null ? null : transfer.handles.scopeOf(scope), "");
  }

  @Override
  public Object create(Input in) {
    in.loading().charge(100);
    return transfer.handles.newPause();
  }

  @Override
  public void fill(Object pause, Input in) {
    Object scope = in.ref();
    setLater(pause, scope == null ? null : transfer.stateOf(scope, ScopeNode.class));
  }

  @Override
  public @Nullable Memento remember(Object pause) {
    setLater(pause, transfer.stateOf(pause, PauseHold.class).scope());
    return null;
  }

  private void setLater(Object pause, @Nullable ScopeNode scope) {
    PauseHold hold = transfer.stateOf(pause, PauseHold.class);
    transfer.afterInstall.add(scope == null ? hold::close : () -> hold.open(scope));
  }
}
