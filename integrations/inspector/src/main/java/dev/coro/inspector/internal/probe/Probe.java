package dev.coro.inspector.internal.probe;

import dev.coro.Scheduler;
import dev.coro.inspector.internal.measure.Meter;
import dev.coro.internal.inspect.Snapshot;
import dev.coro.internal.inspect.Views;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.SchedulerObserver;
import dev.coro.internal.schedule.ScopeNode;
import dev.coro.internal.schedule.Task;
import dev.coro.internal.schedule.Tasks;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The inspector's one way to a scheduler. Its public methods are for any thread: they hand an
 * errand to the scheduler's, which runs it between two frames and never waits for the caller.
 */
public final class Probe {
  // No errand or slice of a census begins after a share of the last frame's time, within limits.
  private static final int SHARE = 8;
  private static final long MIN_TURN_NANOS = 250_000;
  private static final long MAX_TURN_NANOS = 2_000_000;
  private static final long PAUSED_TURN_NANOS = 8_000_000;

  private final Scheduler scheduler;
  private final Runner runner;
  private final Errands errands = new Errands();
  private final Failures failures = new Failures();
  private final Pulse pulse;
  private final Controls controls;
  private volatile boolean detached;
  private volatile @Nullable Reading latest;
  private long deadline;

  public Probe(Scheduler scheduler) {
    this.scheduler = scheduler;
    runner = Views.runnerOf(scheduler);
    pulse = new Pulse(runner);
    controls = new Controls(runner);
  }

  public void attach() {
    runner.callbacks.addObserver(new Hooks(Meter.listen(runner, controls.frames)));
  }

  /** Has the next frame give the scheduler its own pace back, and forget this probe. */
  public void detach() {
    detached = true;
  }

  /** Takes a source of snapshots, each as what restores it. */
  public void keepHistory(Supplier<Runnable> snapshots, long budget) {
    controls.history = new History(runner, snapshots, budget);
  }

  /** Returns why the scheduler does not answer, or null if it does. */
  public @Nullable Stall stall() {
    return pulse.stall();
  }

  public Failures.Log failures() {
    return failures.log();
  }

  /** Returns the last complete census. {@link #read} asks for the next. */
  public Census census() {
    return controls.censusTaker.latest();
  }

  /**
   * Returns a fresh reading, or the last one, if any, when no frames come.
   *
   * @param unfolded the selected coroutine's values to unfold
   * @param allLocals whether the next census is to read everyone's locals
   */
  public @Nullable Reading read(long selected, Map<String, Integer> unfolded, boolean allLocals)
      throws InterruptedException {
    Reading fresh = ask(() -> takeReading(selected, unfolded, allLocals));
    return fresh == null ? latest : fresh;
  }

  /** Returns a coroutine as a dump has it, or null if it is not live or no frames come. */
  public @Nullable Snapshot dumpOf(long id) throws InterruptedException {
    return ask(
        () ->
            runner.queues.find(id) == null
                ? null
                : Views.of(scheduler).coroutines(id - 1, 1, Details.MAX_CALLS, true).get(0));
  }

  private <T> @Nullable T ask(Callable<@Nullable T> question) throws InterruptedException {
    try {
      return pulse.isStalled() ? null : errands.run(question);
    } catch (TimeoutException e) {
      return null;
    }
  }

  /** Carries out a command. The message of a {@code TimeoutException} says whether it has begun. */
  public Controls.Outcome command(Function<Controls, Controls.Outcome> command)
      throws InterruptedException, TimeoutException {
    return errands.run(() -> command.apply(controls));
  }

  private Reading takeReading(long selected, Map<String, Integer> unfolded, boolean allLocals) {
    controls.censusTaker.request(allLocals);
    controls.censusTaker.proceed(deadline); // now, so that a small game is shown at one moment
    Task task = runner.queues.find(selected);
    History history = controls.history;
    Reading.Facts facts =
        new Reading.Facts(
            scheduler.frame(),
            scheduler.time(),
            runner.queues.count(),
            new Reading.Setting(controls.pace.isHeld(), controls.pace.factor()),
            new Reading.Setting(scheduler.isPaused(), scheduler.timeScale()),
            controls.frames.isProfiling(),
            history == null ? null : history.state(),
            task == null ? null : Details.of(task, isPausedByGame(task), unfolded));
    Reading reading =
        new Reading(System.nanoTime(), facts, controls.frames.recent(), controls.frames.hitches());
    latest = reading;
    return reading;
  }

  private static boolean isPausedByGame(Task task) {
    ScopeNode scope = Tasks.scope(task);
    while (scope != null && !scope.isPaused()) {
      scope = scope.parent;
    }
    return scope != null;
  }

  private final class Hooks implements SchedulerObserver {
    private final Meter meter;

    Hooks(Meter meter) {
      this.meter = meter;
    }

    @Override
    public void working() {
      pulse.enter();
    }

    @Override
    public boolean betweenFrames() {
      if (detached) {
        controls.setPaused(false);
        controls.setScale(1);
        controls.history = null;
        meter.remove(controls.frames);
        runner.callbacks.removeObserver(this);
      } else {
        takeTurn();
      }
      return controls.pace.admitFrame();
    }

    private void takeTurn() {
      boolean held = controls.pace.isHeld();
      History history = controls.history;
      if (history != null) {
        history.record(held);
      }
      long share = Math.min(controls.frames.lastNanos() / SHARE, MAX_TURN_NANOS);
      deadline = System.nanoTime() + (held ? PAUSED_TURN_NANOS : Math.max(share, MIN_TURN_NANOS));
      errands.serve(deadline);
      if (System.nanoTime() - deadline < 0) {
        controls.censusTaker.proceed(deadline);
      }
    }

    @Override
    public void frameBegins() {
      controls.branch();
    }

    @Override
    public void resting(boolean frameIsOver) {
      pulse.leave();
    }

    @Override
    public void failed(@Nullable String coroutine, Throwable failure) {
      failures.add(scheduler.frame(), coroutine, failure);
    }
  }
}
