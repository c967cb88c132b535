package dev.coro;

import dev.coro.internal.queue.Roster;
import dev.coro.internal.queue.SlotSet;
import java.util.Comparator;
import java.util.List;

/**
 * Calls a scheduler's behaviours, in the order in which they were added. A pass visits only those
 * that override its method and are switched on.
 */
final class Behaviours {
  private static final Actor.Phase[] PHASES = Actor.Phase.values();

  private final Runner runner;
  private final Step starting = new Step();
  private final SlotSet[] phases = {new SlotSet(), new SlotSet(), new SlotSet()};
  private final Roster<Actor> roster =
      new Roster<>() {
        @Override
        protected void moved(Actor actor, int from, int to) {
          actor.slot = to;
          starting.rename(from, to);
          for (SlotSet phase : phases) {
            phase.rename(from, to);
          }
        }
      };

  private boolean walking;

  Behaviours(Runner runner) {
    this.runner = runner;
  }

  void add(Actor actor, ScopeNode parent) {
    if (actor.scope != null || actor.destroyed) {
      throw new IllegalStateException(
          actor
              + (actor.destroyed ? " is destroyed" : " has been added already")
              + ". Add a new instance.");
    }
    ScopeNode scope = parent.newChild();
    scope.actor = actor;
    actor.scope = scope;
    if (!walking) {
      roster.compact();
    }
    actor.slot = roster.add(actor);
    refresh(actor);
    runner.callbacks.run(scope, actor.behaviour::awake);
  }

  /** Puts a behaviour into just the passes that its state calls for. */
  void refresh(Actor actor) {
    boolean on = actor.enabled && actor.active && !actor.destroyed && !actor.parked;
    if (!on || actor.started) {
      starting.remove(actor.slot);
    } else if (starting.due.next(actor.slot) != actor.slot) {
      starting.arrivals.add(actor.slot);
    }
    for (Actor.Phase phase : PHASES) {
      if (on && actor.started && actor.overrides(phase.method)) {
        phases[phase.index].add(actor.slot);
      } else {
        phases[phase.index].remove(actor.slot);
      }
    }
  }

  boolean hasPendingStarts() {
    return !starting.arrivals.isEmpty();
  }

  /** Starts the behaviours that are new. */
  void start() {
    starting.open();
    walking = true;
    for (int slot = starting.due.next(0); slot >= 0; slot = starting.due.next(slot + 1)) {
      Actor actor = roster.get(slot);
      starting.due.remove(slot);
      actor.started = !holdIfPaused(actor);
      refresh(actor);
      if (actor.started && actor.overrides("start")) {
        String name = Bodies.name(actor.behaviour, "start");
        actor.home().api().launch(name, (Routine) actor.behaviour::start, null);
      }
    }
    walking = false;
  }

  void run(Actor.Phase phase) {
    SlotSet due = phases[phase.index];
    walking = true;
    for (int slot = due.next(0); slot >= 0; slot = due.next(slot + 1)) {
      Actor actor = roster.get(slot);
      if (!runner.clocks.mayHold || !holdIfPaused(actor)) {
        if (actor.phase != phase) {
          actor.phase = phase;
        }
        runner.callbacks.run(actor.home(), actor);
      }
    }
    walking = false;
  }

  private boolean holdIfPaused(Actor actor) {
    Clock clock = actor.home().clock;
    if (clock.stands) {
      actor.parked = true;
      clock.parkedActors.append(actor.parking);
      refresh(actor);
    }
    return clock.isHeld();
  }

  void unpark(Clock clock) {
    for (Actor actor = clock.parkedActors.removeFirst();
        actor != null;
        actor = clock.parkedActors.removeFirst()) {
      actor.parked = false;
      refresh(actor);
    }
  }

  /** Takes behaviours out for good, and sorts them into the order in which they were added. */
  void retire(List<Actor> actors) {
    actors.sort(Comparator.comparingInt(actor -> actor.slot));
    for (Actor actor : actors) {
      actor.destroyed = true;
      actor.parking.unlink();
      refresh(actor);
      roster.remove(actor.slot);
    }
  }

  void notifyDestroyed(List<Actor> actors) {
    for (Actor actor : actors) {
      runner.callbacks.run(actor.home(), actor.behaviour::onDestroy);
    }
  }
}
