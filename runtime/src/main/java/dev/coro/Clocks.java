package dev.coro;

import dev.coro.internal.queue.DeadlineHeap;

/** The time of a whole scheduler: its axes, its fixed steps and its frame budget. */
final class Clocks {
  final DeadlineHeap.Positions positions = new DeadlineHeap.Positions();

  /** False if no clock has stood in this frame, so that the hot path need not ask any. */
  boolean mayHold;

  boolean inFixedStep;
  double maxDelta = Double.POSITIVE_INFINITY;
  double fixedDelta = 0.02;
  int maxFixedSteps = 16;
  long budgetNanos = 4_000_000;

  private final Axis[] axes = {new Axis(), new Axis(), new Axis()};
  private double delta;
  private int standing;
  private long fixedBacklog;
  private long frameBegan = System.nanoTime();

  Axis axis(byte timeline) {
    return axes[timeline];
  }

  long frame() {
    return axes[Clock.FRAMES].now();
  }

  /** Begins a frame, and queues the sleepers that are due in it. */
  void advance(double deltaTime, Clock root, Queues queues) {
    frameBegan = System.nanoTime();
    mayHold = standing > 0;
    delta = Math.min(deltaTime, maxDelta);
    long before = root.nanos();
    axes[Clock.SCALED].advance(delta * 1e9);
    axes[Clock.REAL].advance(deltaTime * 1e9);
    axes[Clock.FRAMES].advance(1);
    fixedBacklog += root.nanos() - before;
    for (Axis axis : axes) {
      axis.ring(queues);
    }
  }

  double deltaTime(double rate) {
    return inFixedStep ? fixedDelta : delta * rate;
  }

  /** Returns how many fixed steps are due, and takes their time off the backlog. */
  int takeFixedSteps() {
    long step = Math.max(1, Nanos.of(fixedDelta));
    long due =
        (fixedBacklog
                + Math.min(
                    Nanos.tolerance(step * Math.min(maxFixedSteps, fixedBacklog / step + 1)),
                    step / 2))
            / step;
    // A shortfall within the tolerance is forgiven, or it would add up to a frame with no step.
    fixedBacklog = due > maxFixedSteps ? 0 : Math.max(0, fixedBacklog - due * step);
    return (int) Math.min(due, maxFixedSteps);
  }

  boolean isOverBudget() {
    return System.nanoTime() - frameBegan >= budgetNanos;
  }

  void countStanding(int change) {
    standing += change;
    mayHold |= standing > 0;
  }
}
