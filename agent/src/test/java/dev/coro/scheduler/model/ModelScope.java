package dev.coro.scheduler.model;

import java.util.Iterator;
import java.util.List;

/** The model's scope, with the behaviour that owns it if there is one. */
final class ModelScope {
  final int id;
  final ModelScope parent;
  boolean closed;
  boolean switchedOff;
  int pauses;
  int scale = 1;
  long time;
  long frames;

  /** Whether it or one above was paused as this frame began. */
  boolean stood;

  /** What the behaviour's start runs, or null if it has no behaviour. */
  List<Op> start;

  Iterator<Op> actions;
  boolean enabled = true;
  boolean active = true;
  boolean started;
  boolean dueToStart;

  ModelScope(int id, ModelScope parent) {
    this.id = id;
    this.parent = parent;
    if (parent != null) {
      time = parent.time;
      frames = parent.frames;
      stood = parent.stood;
    }
  }

  boolean isPaused() {
    return switchedOff || pauses > 0;
  }

  /** Returns the nearest scope that is paused, from this one up. */
  ModelScope pausedBy() {
    return isPaused() ? this : parent == null ? null : parent.pausedBy();
  }

  boolean isHeld() {
    return stood || pausedBy() != null;
  }

  int rate() {
    return scale * (parent == null ? 1 : parent.rate());
  }

  boolean isWithin(ModelScope other) {
    return this == other || (parent != null && parent.isWithin(other));
  }

  boolean isOn() {
    return start != null && enabled && active && !closed;
  }
}
