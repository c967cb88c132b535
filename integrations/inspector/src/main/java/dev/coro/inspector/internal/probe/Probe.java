package dev.coro.inspector.internal.probe;

import dev.coro.Scheduler;
import dev.coro.internal.inspect.SchedulerView;
import dev.coro.internal.inspect.Snapshot;
import dev.coro.internal.inspect.Views;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The inspector's one way to a scheduler. Its public methods are for any thread: they hand an
 * errand to the scheduler's, which runs it between two frames and never waits for the caller.
 */
public final class Probe {
  /** The most calls that are shown of one coroutine. */
  private static final int MAX_CALLS = 64;

  /** No new errand or slice of a census begins after this much of the inspector's turn. */
  private static final long BUDGET_NANOS = 2_000_000;

  private final Scheduler scheduler;
  private final SchedulerView view;
  private final SchedulerView.Observer hooks = new Hooks();
  private final Errands errands = new Errands();
  private final Pulse pulse = new Pulse();
  private final Failures failures = new Failures();
  private final Pace pace;
  private final CensusTaker censusTaker;
  private volatile boolean detached;
  private volatile @Nullable Reading latest;

  public Probe(Scheduler scheduler) {
    this.scheduler = scheduler;
    view = Views.of(scheduler);
    pace = new Pace(view);
    censusTaker = new CensusTaker(view);
  }

  public void attach() {
    view.addObserver(hooks);
  }

  /** Has the next frame give the scheduler its own pace back, and forget this probe. */
  public void detach() {
    detached = true;
  }

  /** Returns why the scheduler does not answer, or null if it does. */
  public @Nullable Stall stall() {
    return pulse.stall(view.thread());
  }

  /** Returns the last complete census. {@link #read} asks for the next. */
  public Census census() {
    return censusTaker.latest();
  }

  /** Returns a fresh reading, or the last one, if any, when no frames come. */
  public @Nullable Reading read(long selected) throws InterruptedException {
    try {
      return pulse.isStalled() ? latest : errands.run(() -> takeReading(selected));
    } catch (TimeoutException e) {
      return latest;
    }
  }

  /** Changes the pace. After a {@code TimeoutException}, nothing has changed. */
  public void steer(Consumer<Pace> change) throws InterruptedException, TimeoutException {
    errands.run(
        () -> {
          change.accept(pace);
          return true;
        });
  }

  /** Stops a coroutine, and returns whether it was live. */
  public boolean stop(long id) throws InterruptedException, TimeoutException {
    return errands.run(() -> view.stop(id));
  }

  private Reading takeReading(long selected) {
    censusTaker.request();
    Reading reading =
        new Reading(
            scheduler.frame(),
            scheduler.time(),
            view.count(),
            new Reading.Setting(pace.isHeld(), pace.factor()),
            new Reading.Setting(scheduler.isPaused(), scheduler.timeScale()),
            pulse.frameMicros(),
            failures.total(),
            failures.recent(),
            details(selected));
    latest = reading;
    return reading;
  }

  private @Nullable Snapshot details(long id) {
    // Look first, or the locals of the next coroutine would be rendered in place of an ended one.
    if (view.coroutines(id - 1, 1, 0, false).stream().noneMatch(next -> next.id() == id)) {
      return null;
    }
    List<Snapshot> found = view.coroutines(id - 1, 1, MAX_CALLS, true);
    return found.isEmpty() ? null : found.get(0);
  }

  private final class Hooks implements SchedulerView.Observer {
    private long lastTurn = -1;
    private long lastEnded;

    @Override
    public void working() {
      if (detached) {
        pace.reset();
        view.removeObserver(this);
      }
      pace.apply();
      pulse.enter();
    }

    @Override
    public void resting(boolean frameIsOver) {
      long frame = scheduler.frame();
      if (!pace.holdsThisFrame()) { // a pause keeps the chart, so that a hitch can be studied
        pulse.count(frame);
      }
      // A loop that leaves out endFrame never rests at a frame's end, so its turn follows update.
      if (frameIsOver ? frame != lastTurn : isEndLeftOut(frame)) {
        lastTurn = frame;
        takeTurn();
      }
      lastEnded = frameIsOver ? frame : lastEnded;
      pulse.leave();
    }

    private boolean isEndLeftOut(long frame) {
      return frame - lastEnded > 1;
    }

    private void takeTurn() {
      long deadline = System.nanoTime() + BUDGET_NANOS;
      pace.frameEnded();
      errands.serve(deadline);
      censusTaker.proceed(deadline);
    }

    @Override
    public void failed(@Nullable String coroutine, Throwable failure) {
      failures.add(scheduler.frame(), coroutine, failure);
    }
  }
}
