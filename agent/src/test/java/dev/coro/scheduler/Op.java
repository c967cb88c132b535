package dev.coro.scheduler;

import java.util.List;

/** One instruction of a random program. Starts and forks have a body. */
record Op(Kind kind, int target, int amount, List<Op> body) {
  enum Kind {
    START,
    STOP,
    EMIT,
    PAUSE,
    SCALE,
    TICK,
    CHURN,
    FORK,
    FRAMES,
    SECONDS,
    AWAIT,
    FAIL
  }

  /** The parent of each scope. There are as many signals. */
  static final List<Integer> PARENTS = List.of(-1, 0, 1, 0);

  int scope() {
    return target % PARENTS.size();
  }
}
