package dev.coro.benchmarks.work;

/** A shape of work. {@link Model} says exactly what each one computes, and in which frame. */
public enum Workload {
  /** A loop that waits for the next frame. */
  FLAT,
  /** As {@link #FLAT}, with profiling on. */
  PROFILED,
  /** As {@link #FLAT}, with a page of the inspector open. */
  INSPECTED,
  /** The same loop, {@link Cast#DEPTH} calls down. */
  DEEP,
  /** A loop that calls a shared method, which waits once and then computes its result. */
  HELPER,
  /** As {@link #HELPER}, through an interface call that meets four implementations. */
  INTERFACE,
  /** As {@link #HELPER}, with two helpers in turn. */
  TWO_HELPERS,
  /** Every frame starts coroutines that wait once and end. */
  SPAWN,
  /** A loop that sleeps for a different time on each turn. */
  TIMED,
  /** {@link Cast#AWAKE} flat loops, started at even gaps among coroutines that never wake. */
  SLEEPERS,
  /** Endless generators, each asked for {@link Cast#ELEMENTS} elements a frame. */
  GENERATOR,
  /** A hot numeric loop. */
  NUMERIC,
  /** A recursive search. */
  SEARCH,
  /** The method of {@link #NUMERIC} that can wait, called outside any coroutine. */
  NUMERIC_OUTSIDE,
  /** The method of {@link #SEARCH} that can wait, called outside any coroutine. */
  SEARCH_OUTSIDE,
  /** A loop that sleeps for its own {@link Cast#napFrames}. */
  NAP,
  /** A loop that waits until {@link Cast#isReady}. */
  UNTIL,
  /** A loop that moves a {@link Dial} evenly. */
  DURING,
  /** A loop that moves a {@link Dial} along a parabola. */
  TWEEN,
  // Those four again, with one body in place of eight.
  NAP_ALIKE,
  UNTIL_ALIKE,
  DURING_ALIKE,
  TWEEN_ALIKE;

  /** Returns the workload that does the same with eight bodies. */
  public Workload shape() {
    return switch (this) {
      case NAP_ALIKE -> NAP;
      case UNTIL_ALIKE -> UNTIL;
      case DURING_ALIKE -> DURING;
      case TWEEN_ALIKE -> TWEEN;
      default -> this;
    };
  }

  /** Returns the body that a coroutine runs. */
  public int kindOf(int id) {
    return shape() == this ? Cast.kind(id) : 0;
  }

  /** Whether an operation is one object in one frame, be it resumed or not. */
  public boolean isPerObject() {
    return switch (shape()) {
      case NAP, UNTIL, DURING, TWEEN -> true;
      default -> false;
    };
  }
}
