package dev.coro;

import dev.coro.internal.behaviour.BehaviourPasses;
import dev.coro.internal.behaviour.BehaviourState;
import dev.coro.internal.behaviour.Phase;
import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.schedule.ScopeNode;
import org.jspecify.annotations.Nullable;

/** Calls the protected methods of a behaviour for its scheduler. */
final class BehaviourCalls extends BehaviourState {
  private final Behaviour behaviour;

  BehaviourCalls(Behaviour behaviour) {
    this.behaviour = behaviour;
  }

  @Override
  public Object subject() {
    return behaviour;
  }

  @Override
  protected BehaviourPasses passesOf(ScopeNode scope) {
    return Scope.of(scope).scheduler().behaviours;
  }

  @Override
  protected void call(Phase method) {
    if (method == Phase.UPDATE) {
      behaviour.update();
    } else if (method == Phase.FIXED_UPDATE) {
      behaviour.fixedUpdate();
    } else if (method == Phase.LATE_UPDATE) {
      behaviour.lateUpdate();
    } else if (method == Phase.AWAKE) {
      behaviour.awake();
    } else if (method == Phase.START) {
      home().runner.starts.start(new Start(behaviour), home(), null);
    } else {
      behaviour.onDestroy();
    }
  }

  private static final class Start extends FunctionObject.OfRun {
    private final Behaviour behaviour;

    Start(Behaviour behaviour) {
      super(Routines.name(behaviour, "start"));
      this.behaviour = behaviour;
    }

    @Override
    public void run(Carrier carrier, @Nullable Frame frame, int depth) throws Exception {
      enter(carrier, null, depth);
    }

    @Twinned
    private void enter() throws Exception {
      behaviour.start();
    }

    @SuppressWarnings("UnusedVariable") // see Twinned
    private void enter(Carrier carrier, @Nullable Frame frame, int depth) throws Exception {
      enter();
    }
  }
}
