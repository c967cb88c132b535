package dev.coro;

import dev.coro.internal.queue.Chain;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Stops coroutines, children before their parent, with no recursion however long the chain. */
final class Stopper {
  private final Runner runner;

  Stopper(Runner runner) {
    this.runner = runner;
  }

  void stop(Coroutine<?> coroutine) {
    runner.busy++;
    try {
      if (mark(coroutine)) {
        stopChildren(coroutine);
        runner.unwind(coroutine);
      }
    } finally {
      runner.busy--;
    }
  }

  /** Stops several. Nobody who is woken by that runs until all are stopped. */
  void stopAll(List<Coroutine<?>> coroutines) {
    runner.busy++;
    try {
      for (Coroutine<?> coroutine : coroutines) {
        stop(coroutine);
      }
    } finally {
      runner.busy--;
    }
  }

  void stopChildren(Coroutine<?> parent) {
    if (parent.ties == null || parent.ties.children == null) {
      return;
    }
    Deque<Coroutine<?>> path = new ArrayDeque<>();
    path.push(parent);
    while (true) {
      Chain<Coroutine<?>> children = path.element().ties().children;
      Coroutine<?> child = children == null ? null : children.removeFirst();
      if (child != null) {
        if (mark(child)) {
          path.push(child);
        }
      } else if (path.size() > 1) {
        runner.unwind(path.pop());
      } else {
        return;
      }
    }
  }

  /** Returns whether it is now up to the caller to unwind the coroutine. */
  private boolean mark(Coroutine<?> coroutine) {
    if (coroutine.isDone() || coroutine.stopping) {
      return false;
    }
    coroutine.stopping = true;
    if (coroutine.status == Coroutine.RUNNING) {
      return false;
    }
    runner.cancelWait(coroutine);
    return true;
  }
}
