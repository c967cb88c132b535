package dev.coro.internal.schedule;

import dev.coro.internal.queue.Chain;
import dev.coro.internal.time.Clock;
import dev.coro.internal.time.Timeline;
import java.util.ArrayDeque;
import java.util.List;

/**
 * Brings the scopes' clocks in line with their pauses and scales. No time passes during a frame, so
 * that is done as the next one begins: once, however many changes there were.
 */
final class Paces {
  private final Runner runner;
  private final Chain<ScopeNode> changed = new Chain<>();

  // What the inspector puts on top of the scheduler's own pause and scale.
  boolean held;
  private double factor = 1;

  Paces(Runner runner) {
    this.runner = runner;
  }

  void noteChange(ScopeNode scope) {
    if (scope.amongChanged == null) {
      scope.amongChanged = changed.add(scope);
    }
  }

  static void forget(ScopeNode scope) {
    if (scope.amongChanged != null) {
      scope.amongChanged.unlink();
      scope.amongChanged = null;
    }
  }

  void override(boolean hold, double newFactor) {
    if (hold != held) {
      noteChange(runner.root);
      held = hold;
      runner.root.recountPauses();
    }
    if (newFactor != factor) {
      noteChange(runner.root);
      factor = newFactor;
    }
  }

  void apply() {
    if (changed.isEmpty()) {
      return;
    }
    List<ScopeNode> scopes = changed.toList();
    scopes.sort(ScopeNode.OLDEST_FIRST); // so parents come before their children
    for (ScopeNode scope : scopes) {
      if (!scope.ownsClock) {
        giveClocks(scope);
      }
      scope.clock.set(scope.paused, scope == runner.root ? scope.scale * factor : scope.scale);
    }
    for (ScopeNode scope : scopes) {
      scope.clock.apply();
      forget(scope);
    }
  }

  /**
   * Gives a scope a clock of its own that reads the same, and so for each changed one below it.
   * Those that shared its clock go on sharing the nearest.
   */
  private void giveClocks(ScopeNode top) {
    ArrayDeque<ScopeNode> open = new ArrayDeque<>();
    for (ScopeNode scope = top; scope != null; scope = open.poll()) {
      Clock above = scope.above().clock;
      if (scope.ownsClock) {
        scope.clock.moveUnder(above);
      } else {
        boolean differs = scope.amongChanged != null;
        moveTo(differs ? new Clock(runner.time, above) : above, scope);
        scope.ownsClock = differs;
        scope.children.addTo(open);
      }
    }
  }

  private static void moveTo(Clock clock, ScopeNode scope) {
    for (Task member : scope.members.toList()) {
      if (member.timeline != Task.AWAKE) {
        Timeline old = RunQueues.timelineOf(member);
        long left = old.deadline(member.slot) - old.now();
        old.remove(member.slot);
        clock.timeline(member.timeline).add(member.slot, left);
      }
    }
    scope.clock = clock;
  }
}
