package dev.coro.internal.schedule;

import dev.coro.internal.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scope as plain data, without its tasks and its children. */
public final class ScopeImage {
  public final ScopeNode scope;
  public long id;
  public @Nullable String name;
  public boolean closed;
  public boolean switchedOff;
  public double scale = 1;

  /** Null if it shares its parent's. */
  public Clock.@Nullable Image clock;

  public ScopeNode.@Nullable Owner owner;

  /** What {@link ScopeNode.Owner#flags} gave. */
  public int ownerFlags;

  /** Its open pauses. A rewind leaves these alone, and closes any later ones. */
  List<PauseHold> holds = List.of();

  public ScopeImage(ScopeNode scope) {
    this.scope = scope;
  }

  /**
   * Takes the image of a scope.
   *
   * @param alone whether its parent is left out, so that it needs a clock in any case
   */
  public static ScopeImage of(ScopeNode scope, boolean alone) {
    ScopeImage image = new ScopeImage(scope);
    image.id = scope.id;
    image.name = scope.name;
    image.closed = scope.closed;
    image.switchedOff = scope.switchedOff;
    image.scale = scope.scale;
    if (alone || scope.parent == null || scope.clock != scope.parent.clock) {
      image.clock = scope.clock.image();
    }
    image.owner = scope.owner;
    image.ownerFlags = scope.owner == null ? 0 : scope.owner.flags();
    if (scope.holds != null) {
      image.holds = scope.holds.toList();
    }
    return image;
  }

  /** Gives a scope that is out of the tree this state. Its parent has been given its own. */
  void apply() {
    Runner runner = scope.runner;
    scope.name = name;
    scope.closed = closed;
    scope.switchedOff = switchedOff;
    scope.scale = scale;
    scope.ownsClock = clock != null;
    Clock above = scope.parent == null ? null : scope.parent.clock;
    scope.clock = clock == null ? scope.above().clock : new Clock(runner.time, above, clock);
    if (closed) {
      scope.id = id;
      if (clock != null) {
        scope.clock.close();
      }
    } else {
      scope.recountPauses();
      if (scope.ownsClock || scope.paused || scale != 1) {
        runner.paces.noteChange(scope);
      }
    }
    if (owner != null) {
      scope.owner = owner;
      owner.rebind(scope, ownerFlags);
    }
  }
}
