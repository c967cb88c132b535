package dev.coro.internal.behaviour;

import dev.coro.internal.queue.PassQueue;
import dev.coro.internal.queue.Roster;
import dev.coro.internal.queue.SlotSet;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.ScopeNode;

/**
 * Calls a scheduler's behaviours, in the order in which they were added. A pass visits only those
 * that override its method and are switched on.
 */
public final class BehaviourPasses {
  private final Runner runner;
  private final PassQueue starting = new PassQueue();
  private final SlotSet fixedUpdates = new SlotSet();
  private final SlotSet updates = new SlotSet();
  private final SlotSet lateUpdates = new SlotSet();
  private final SlotSet[] sets = {
    starting.due, starting.arrivals, fixedUpdates, updates, lateUpdates
  };
  private final Roster<BehaviourState> roster =
      new Roster<>() {
        @Override
        protected void moved(BehaviourState state, int from, int to) {
          state.slot = to;
          for (SlotSet set : sets) {
            set.rename(from, to);
          }
        }
      };

  /** Whether a pass is under way, so that slots must keep their numbers. */
  private boolean walking;

  public BehaviourPasses(Runner runner) {
    this.runner = runner;
  }

  /** Gives a behaviour a new scope below a parent, and calls its {@code awake}. */
  public void add(BehaviourState state, ScopeNode parent) {
    Object outer = runner.entry.enter();
    try {
      if (state.scope != null || state.isDestroyed()) {
        throw new IllegalStateException(
            state
                + (state.isDestroyed() ? " is destroyed" : " has been added already")
                + ". Add a new instance.");
      }
      reserve(state);
      state.scope = parent.newChild();
      state.scope.owner = state;
      admit(state);
      state.perform(Phase.AWAKE);
    } finally {
      runner.entry.exit(outer);
    }
  }

  /** Takes in a behaviour that a load or a rewind has given its scope. */
  void readmit(BehaviourState state) {
    reserve(state);
    admit(state);
  }

  private void admit(BehaviourState state) {
    state.passes = this;
    state.slot = roster.add(state);
    refresh(state);
  }

  /** Makes room for one more, so that nothing that happens to it later can fail. */
  private void reserve(BehaviourState state) {
    state.overrides = Overrides.of(state.subject());
    if (!walking) {
      roster.compact();
    }
    roster.reserve();
    for (SlotSet set : sets) {
      set.reserve(roster.end());
    }
  }

  /** Puts a behaviour into just the passes that its state calls for. */
  void refresh(BehaviourState state) {
    if (!state.isOn() || state.started) {
      starting.remove(state.slot);
    } else if (!starting.due.contains(state.slot)) {
      starting.arrivals.add(state.slot);
    }
    refresh(state, Phase.FIXED_UPDATE, fixedUpdates);
    refresh(state, Phase.UPDATE, updates);
    refresh(state, Phase.LATE_UPDATE, lateUpdates);
  }

  private static void refresh(BehaviourState state, Phase phase, SlotSet pass) {
    if (state.isOn() && state.started && state.overrides(phase)) {
      pass.add(state.slot);
    } else {
      pass.remove(state.slot);
    }
  }

  void remove(BehaviourState destroyed) {
    refresh(destroyed);
    roster.remove(destroyed.slot);
  }

  public boolean hasPendingStarts() {
    return !starting.arrivals.isEmpty();
  }

  /** Starts the behaviours that are new. It is the first pass of a frame. */
  public void start() {
    roster.compact();
    starting.open();
    walk(starting.due, Phase.START);
  }

  public void fixedUpdate() {
    walk(fixedUpdates, Phase.FIXED_UPDATE);
  }

  public void update() {
    walk(updates, Phase.UPDATE);
  }

  public void lateUpdate() {
    walk(lateUpdates, Phase.LATE_UPDATE);
  }

  private void walk(SlotSet due, Phase phase) {
    walking = true;
    try {
      for (int slot = due.next(0); slot >= 0; slot = due.next(slot + 1)) {
        BehaviourState state = roster.get(slot);
        boolean held = runner.pauses.hold(state.home(), state.parking);
        if (phase == Phase.START) {
          start(state, held);
        } else if (held) {
          refresh(state);
        } else {
          state.perform(phase);
        }
      }
    } finally {
      walking = false;
    }
  }

  private void start(BehaviourState state, boolean held) {
    starting.due.remove(state.slot);
    state.started = !held;
    refresh(state);
    if (state.started && state.overrides(Phase.START)) {
      state.perform(Phase.START);
    }
  }
}
