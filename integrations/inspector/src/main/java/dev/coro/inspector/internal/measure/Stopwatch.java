package dev.coro.inspector.internal.measure;

import dev.coro.internal.behaviour.BehaviourState;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.schedule.Inbox;
import dev.coro.internal.schedule.Profiler;
import dev.coro.internal.schedule.ScopeNode;
import dev.coro.internal.schedule.Task;
import dev.coro.internal.schedule.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Measures the self time and allocation of the runs that a {@link Sampler} chooses. Any other run
 * that is long is caught by the {@link Metronome}, with its time only.
 */
final class Stopwatch implements Profiler {
  /** The most light runs that are kept of one frame. */
  private static final int MAX_LIGHT_RUNS = 2_048;

  /** The account of the run that is under way at one level of nesting. */
  private static final class Level {
    /** How many runs it stands for; 0 if it is not measured. */
    int weight;

    long nanos;
    long bytes;
  }

  private final Metronome metronome = new Metronome();
  private final Sampler sampler = new Sampler(metronome);

  /** Outermost first. */
  private final List<Level> levels = new ArrayList<>(List.of(new Level()));

  private final Level first = levels.get(0);
  private int depth;
  private long markNanos;
  private long markBytes;
  private int outermostRuns;
  private int nestedRuns;
  private List<Run> runs = new ArrayList<>();

  @Override
  public void enter(Task task) {
    enter(Tasks.id(task));
  }

  @Override
  public void enter(ScopeNode scope) {
    enter(-scope.id());
  }

  @Override
  public void leave(Task task, @Nullable Frame from, int pc) {
    if (!leavesUnmeasured()) {
      charge();
      Object place = from == null ? null : from.layout();
      record(Tasks.id(task), task, Objects.requireNonNull(Tasks.scope(task)), place, pc);
    }
  }

  @Override
  public void leave(ScopeNode scope, Runnable callback) {
    if (!leavesUnmeasured()) {
      charge();
      if (callback instanceof BehaviourState behaviour) {
        record(-scope.id(), behaviour, scope, behaviour.method(), 0);
      } else {
        record(-scope.id(), Inbox.unwrap(callback).getClass(), scope, null, 0);
      }
    }
  }

  /** Ends a frame, and returns what has run since the last one. */
  FrameProfile finish(long frame, long nanos) {
    FrameProfile profile =
        new FrameProfile(frame, nanos, outermostRuns + nestedRuns, sampler.isSampling(), runs);
    sampler.plan(outermostRuns, nanos);
    runs = new ArrayList<>(runs.size());
    outermostRuns = 0;
    nestedRuns = 0;
    depth = 0;
    return profile;
  }

  private void enter(long key) {
    if (depth > 0) {
      enterNested(key);
      return;
    }
    outermostRuns++;
    if (sampler.skips(key)) {
      first.weight = 0;
      first.nanos = 0;
      depth = 1;
      if (metronome.beat != Metronome.SILENT) {
        metronome.beat = Metronome.SILENT;
      }
    } else {
      begin(first, sampler.weigh(key));
    }
  }

  private void enterNested(long key) {
    nestedRuns++;
    charge();
    if (levels.size() == depth) {
      levels.add(new Level());
    }
    begin(levels.get(depth), sampler.isWatched(key) ? 1 : levels.get(depth - 1).weight);
  }

  private void begin(Level level, int weight) {
    level.weight = weight;
    level.nanos = 0;
    level.bytes = 0;
    depth++;
    mark();
  }

  private boolean leavesUnmeasured() {
    if (depth == 1 && first.weight == 0 && first.nanos == 0 && metronome.beat == Metronome.SILENT) {
      depth = 0;
      return true;
    }
    return false;
  }

  /** Lets what follows count for the innermost run. */
  private void mark() {
    if (levels.get(depth - 1).weight > 0) {
      markBytes = Allocation.bytes();
      markNanos = System.nanoTime();
    } else if (metronome.beat != Metronome.SILENT) {
      metronome.beat = Metronome.SILENT;
    }
  }

  /** Adds all since the last {@link #mark} to the innermost run. */
  private void charge() {
    Level level = levels.get(depth - 1);
    long beat = metronome.beat;
    if (level.weight > 0) {
      level.nanos += System.nanoTime() - markNanos;
      level.bytes += Allocation.bytes() - markBytes;
    } else if (beat != Metronome.SILENT) {
      level.nanos += System.nanoTime() - beat;
    }
  }

  private void record(long key, Object who, ScopeNode scope, @Nullable Object place, int pc) {
    Level level = levels.get(--depth);
    long bytes = level.weight == 0 ? 0 : level.bytes;
    boolean heavy = Sampler.isHeavy(level.nanos, bytes);
    sampler.note(key, heavy);
    if (heavy || (level.weight > 0 && runs.size() < MAX_LIGHT_RUNS)) {
      try {
        runs.add(new Run(who, scope, place, pc, level.nanos, bytes, heavy ? 1 : level.weight));
      } catch (OutOfMemoryError e) {
        // The scheduler is in the middle of a step, and matters more than the profile.
      }
    }
    if (depth > 0) {
      mark();
    }
  }
}
