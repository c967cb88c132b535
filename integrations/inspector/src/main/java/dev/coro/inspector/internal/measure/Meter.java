package dev.coro.inspector.internal.measure;

import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.SchedulerObserver;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Times a scheduler's frames for any number of listeners, and profiles them while one asks. */
public final class Meter implements SchedulerObserver {
  /** Is called on the scheduler's thread, and must not throw. */
  public interface Listener {
    /** Is told that a frame begins, and returns whether it wants that profiled. */
    boolean begin();

    void end(FrameProfile frame);
  }

  /** A scheduler has room for one profiler. Its runner keeps the meter alive. */
  private static final Map<Runner, WeakReference<Meter>> METERS = new WeakHashMap<>();

  private final Runner runner;
  private final List<Listener> listeners = new CopyOnWriteArrayList<>();
  private final Stopwatch stopwatch = new Stopwatch();
  private boolean inFrame;
  private long frame;
  private long since;
  private long nanos;

  private Meter(Runner runner) {
    this.runner = runner;
  }

  /** Adds a listener. Observers that are added after this do not count as a frame's work. */
  public static synchronized Meter listen(Runner runner, Listener listener) {
    WeakReference<Meter> known = METERS.get(runner);
    Meter meter = known == null ? null : known.get();
    if (meter == null) {
      meter = new Meter(runner);
      METERS.put(runner, new WeakReference<>(meter));
      runner.callbacks.addObserver(meter);
    }
    meter.listeners.add(listener);
    return meter;
  }

  public void remove(Listener listener) {
    listeners.remove(listener);
  }

  @Override
  public void working() {
    since = System.nanoTime();
  }

  @Override
  public boolean betweenFrames() {
    resting(true); // a loop may leave out endFrame
    runner.profiler = null;
    if (listeners.isEmpty()) {
      retire();
    }
    return true;
  }

  private void retire() {
    synchronized (Meter.class) {
      if (listeners.isEmpty()) {
        METERS.remove(runner);
        runner.callbacks.removeObserver(this);
      }
    }
  }

  @Override
  public void frameBegins() {
    boolean wanted = false;
    for (Listener listener : listeners) {
      wanted |= listener.begin();
    }
    runner.profiler = wanted ? stopwatch : null;
    inFrame = true;
    frame = runner.time.frame() + 1;
    nanos = 0;
    since = System.nanoTime();
  }

  @Override
  public void resting(boolean frameIsOver) {
    if (!inFrame) {
      return;
    }
    nanos += System.nanoTime() - since;
    if (frameIsOver) {
      inFrame = false;
      FrameProfile profile =
          runner.profiler == null
              ? new FrameProfile(frame, nanos, -1, false, List.of())
              : stopwatch.finish(frame, nanos);
      for (Listener listener : listeners) {
        listener.end(profile);
      }
    }
  }
}
