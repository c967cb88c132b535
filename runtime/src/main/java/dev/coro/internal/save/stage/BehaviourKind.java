package dev.coro.internal.save.stage;

import dev.coro.internal.behaviour.BehaviourState;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Instances;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.schedule.ScopeNode;
import org.jspecify.annotations.Nullable;

/**
 * What a class of the game inherits from {@code Behaviour}. Once it has been added, its scope's
 * record has its flags, and gives them back: the behaviour itself may be a constant.
 */
final class BehaviourKind extends Kind<Object> {
  private final Transfer transfer;

  BehaviourKind(Transfer transfer) {
    super("behaviour");
    this.transfer = transfer;
  }

  @Override
  public void write(Object behaviour, Output out) {
    BehaviourState state = transfer.stateOf(behaviour, BehaviourState.class);
    ScopeNode scope = state.scope();
    out.writeInt(scope == null ? state.flags() : 0);
    out.ref(scope == null ? null : transfer.handles.scopeOf(scope), "");
  }

  @Override
  public Object create(Input in) {
    Class<?> subclass = in.subclass();
    if (subclass == null) {
      throw Refusal.corrupt("a behaviour has no class");
    }
    in.loading().charge(100);
    return Instances.blank(subclass);
  }

  @Override
  public void fill(Object behaviour, Input in) {
    BehaviourState state = transfer.stateOf(behaviour, BehaviourState.class);
    int flags = in.readInt();
    if (in.ref() == null) {
      transfer.afterInstall.add(() -> state.rebind(null, flags));
    }
  }

  /** A load that overwrites a static behaviour asks for this too, and then changes nothing here. */
  @Override
  public @Nullable Memento remember(Object behaviour) {
    BehaviourState state = transfer.stateOf(behaviour, BehaviourState.class);
    ScopeNode scope = state.scope();
    int flags = state.flags();
    return scope != null && !scope.isClosed() ? null : current -> state.rebind(scope, flags);
  }

  @Override
  public boolean isMutable() {
    return true;
  }
}
