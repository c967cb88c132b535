package dev.coro.inspector.internal.probe;

import dev.coro.inspector.internal.measure.FrameProfile;
import dev.coro.inspector.internal.measure.Meter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Keeps the last frames, and the worst hitches. For the scheduler's thread only. */
final class Frames implements Meter.Listener {
  static final int KEPT = 600;

  private static final int HITCHES = 5;
  private static final long HITCH_NANOS = 1_000_000_000 / 60;

  private final ArrayDeque<FrameProfile> recent = new ArrayDeque<>();
  private final List<FrameProfile> hitches = new ArrayList<>();

  /** Whether a page has ever read them. Until then, nobody is profiled. */
  private boolean read;

  private boolean profiling = true;

  void setProfiling(boolean on) {
    profiling = on;
  }

  boolean isProfiling() {
    return profiling;
  }

  @Override
  public boolean begin() {
    return read && profiling;
  }

  @Override
  public void end(FrameProfile frame) {
    if (!recent.isEmpty() && recent.getLast().frame() != frame.frame() - 1) { // a rewind or a load
      recent.removeIf(old -> old.frame() >= frame.frame() || old.frame() <= frame.frame() - KEPT);
      hitches.removeIf(old -> old.frame() >= frame.frame());
    }
    recent.add(frame);
    if (recent.size() > KEPT) {
      recent.remove();
    }
    if (frame.nanos() > HITCH_NANOS && frame.isProfiled()) {
      hitches.add(frame);
      hitches.sort(Comparator.comparingLong(FrameProfile::nanos).reversed());
      hitches.subList(Math.min(HITCHES, hitches.size()), hitches.size()).clear();
    }
  }

  long lastNanos() {
    return recent.isEmpty() ? 0 : recent.getLast().nanos();
  }

  /** Returns them oldest first. */
  List<FrameProfile> recent() {
    read = true;
    return List.copyOf(recent);
  }

  /** Returns them worst first. */
  List<FrameProfile> hitches() {
    return List.copyOf(hitches);
  }
}
