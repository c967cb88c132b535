package dev.coro;

import dev.coro.internal.behaviour.BehaviourPasses;
import dev.coro.internal.inspect.Dump;
import dev.coro.internal.inspect.LiveView;
import dev.coro.internal.inspect.Views;
import dev.coro.internal.schedule.RunQueues;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.Steps;
import dev.coro.internal.time.Nanos;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Drives coroutines and behaviours, one frame per {@link #tick}, on the caller's thread. It is the
 * root {@link Scope}. Nothing is preempted: a coroutine that does not wait holds up the frame.
 *
 * <p>It belongs to the first thread that starts or ticks on it, until {@link #releaseThread}. Other
 * threads use {@link #execute}. The guide gives the order of a frame.
 */
public final class Scheduler extends Scope implements Executor {
  static {
    Views.setFactory(
        new Views.Factory() {
          @Override
          public Runner runnerOf(Executor scheduler) {
            return ((Scheduler) scheduler).runner;
          }
        });
  }

  private final Runner runner = node.runner;
  final BehaviourPasses behaviours = new BehaviourPasses(runner);

  /** Makes a scheduler at frame 0 and time 0. */
  public Scheduler() {
    super(new Runner(ApiTypes.INSTANCE).root);
    node.handle = this;
  }

  /**
   * Runs a frame: {@link #update}, then {@link #endFrame}. What the error handler throws comes out
   * after the whole frame.
   *
   * @param deltaTime in seconds; finite and not negative
   * @throws IllegalStateException from inside a tick or a coroutine of this scheduler
   */
  public void tick(double deltaTime) {
    run(Checks.finiteAndNotNegative("deltaTime", deltaTime), true, true);
  }

  /** As {@link #tick}, but leaves out the frame's last step, so that you can draw first. */
  public void update(double deltaTime) {
    run(Checks.finiteAndNotNegative("deltaTime", deltaTime), true, false);
  }

  /**
   * Resumes the coroutines in {@code waitEndOfFrame}, once per {@link #update}. If it is left out,
   * the next {@code update} runs it first.
   */
  public void endFrame() {
    run(0, false, true);
  }

  private void run(double deltaTime, boolean update, boolean end) {
    runner.entry.claimThread();
    if (runner.entry.isEntered()) {
      throw new IllegalStateException(
          "a scheduler cannot be ticked from inside its own tick, coroutines or callbacks. Wait for the next frame instead.");
    }
    Object outer = runner.entry.enter();
    try {
      runner.callbacks.announceWork();
      runner.followCodeChanges();
      runLastStep();
      if (update && runner.callbacks.announceFrame()) {
        runSteps(deltaTime);
      } else if (update) {
        runner.standStill();
      }
      if (end) {
        runLastStep();
      }
      runner.callbacks.announceRest(end);
    } finally {
      runner.time.fixed.end();
      runner.entry.exit(outer);
    }
  }

  /** The order of a frame. A step is opened before anything in it runs: see {@code PassQueue}. */
  private void runSteps(double deltaTime) {
    RunQueues queues = runner.queues;
    runner.beginFrame(deltaTime);
    queues.open(Steps.UPDATE); // now, so that nextFrame in steps 1 and 2 means the next frame

    // 1. What came from outside, and new behaviours.
    runner.inbox.runWork();
    runner.inbox.collectCompleted();
    queues.open(Steps.COMPLETED);
    runner.serve(Steps.COMPLETED);
    behaviours.start();

    // 2. Fixed steps.
    for (int steps = runner.time.fixed.begin(); steps > 0; steps--) {
      queues.open(Steps.FIXED);
      behaviours.fixedUpdate();
      runner.serve(Steps.FIXED);
    }
    runner.time.fixed.end();

    // 3. Updates, most coroutines, and last the time-outs that nobody has beaten.
    behaviours.update();
    runner.serve(Steps.UPDATE);
    runner.timeouts.expire(Steps.EXPIRED);

    // 4. Late updates and deferred starts.
    queues.open(Steps.LATER);
    behaviours.lateUpdate();
    runner.serve(Steps.LATER);
  }

  // 5. The end of the frame.
  private void runLastStep() {
    if (runner.time.closeFrame()) {
      runner.queues.open(Steps.END);
      runner.serve(Steps.END);
      runner.timeouts.expire(Steps.EXPIRED_AT_END);
    }
  }

  /** Returns the number of the current frame: 0 until the first tick. */
  public long frame() {
    return runner.time.frame();
  }

  /**
   * Caps the delta that a frame passes on to scaled time, before any scale, so that a hitch does
   * not make the world jump. By default there is no cap. Real time is never capped.
   *
   * @param seconds greater than 0
   */
  public void setMaxDeltaTime(double seconds) {
    runner.owner.check();
    runner.time.setMaxDelta(Checks.positive("the maximum delta", seconds));
  }

  /**
   * Sets the length of a fixed step, in this scheduler's scaled time. The default is 0.02.
   *
   * @param seconds greater than 0
   */
  public void setFixedDeltaTime(double seconds) {
    runner.owner.check();
    runner.time.fixed.setLength(Checks.positive("the fixed step", seconds));
  }

  /**
   * Sets how many fixed steps a frame may run. Time beyond that is dropped, for fixed steps only.
   * The default is 16, and 0 turns them off.
   */
  public void setMaxFixedSteps(int perFrame) {
    runner.owner.check();
    if (perFrame < 0) {
      throw new IllegalArgumentException(
          "the number of fixed steps must not be negative, but is " + perFrame);
    }
    runner.time.fixed.setMaxPerFrame(perFrame);
  }

  /**
   * Sets the wall time, from the start of a frame, after which {@link Coroutines#yieldIfOverBudget}
   * waits. The default is 4 ms.
   */
  public void setFrameBudget(Duration budget) {
    runner.owner.check();
    if (budget.isNegative()) {
      throw new IllegalArgumentException("the frame budget must not be negative, but is " + budget);
    }
    runner.time.setBudget(Nanos.of(budget.getSeconds() + budget.getNano() / 1e9));
  }

  /**
   * Sets who is told of a failure that nobody awaits. The coroutine is null for a behaviour's
   * method or for work of {@link #execute}. The handler cannot wait. What it throws comes out of
   * the outermost call into the scheduler, after that call's other work.
   *
   * <p>The default prints an {@link Exception} to standard error, and throws an {@link Error}
   * again.
   */
  public void setErrorHandler(BiConsumer<@Nullable Coroutine<?>, Throwable> handler) {
    Objects.requireNonNull(handler, "handler");
    runner.callbacks.setHandler((task, failure) -> handler.accept((Coroutine<?>) task, failure));
  }

  /**
   * Runs work at the start of the next frame, on the scheduler's thread, even during a pause. Any
   * thread may call this. The work is no coroutine: it cannot wait, but it can start one.
   */
  @Override
  public void execute(Runnable work) {
    runner.inbox.add(Objects.requireNonNull(work, "work"));
  }

  /**
   * Lets go of this thread, so that the next to start or tick takes over. Call it between frames.
   *
   * @throws IllegalStateException from another thread, or from inside the scheduler
   */
  public void releaseThread() {
    runner.entry.releaseThread();
  }

  /**
   * Describes every live coroutine: its name and its scope's, what it waits for and how long is
   * left, its calls with their lines, and their live locals. Locals have names only if compiled
   * with {@code -g}. This calls their {@code toString}. The text is for people, and may change.
   */
  public String dump() {
    runner.owner.check();
    return Dump.of(new LiveView(runner), frame());
  }

  /** Returns whether the next frame has work that is not a coroutine yet. */
  boolean hasPendingWork() {
    return runner.inbox.hasWork() || behaviours.hasPendingStarts();
  }
}
