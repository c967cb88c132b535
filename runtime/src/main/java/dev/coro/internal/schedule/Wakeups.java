package dev.coro.internal.schedule;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Wakes tasks, and lets none of them run until all are awake. It can be used again. */
final class Wakeups {
  private @Nullable Runner first;
  private List<Runner> others = List.of();

  void add(Task task, @Nullable Object delivery) {
    Runner runner = task.home().runner;
    if (runner != first && !others.contains(runner)) {
      runner.owner.check();
      if (first == null) {
        first = runner;
      } else {
        List<Runner> more = new ArrayList<>(others);
        more.add(runner);
        others = more;
      }
    }
    task.relations().delivery = delivery;
    runner.queues.wake(task);
  }

  /** Runs the woken tasks of each scheduler in which no task is running. */
  void run() {
    Runner runner = first;
    if (runner != null) {
      List<Runner> rest = others;
      first = null;
      if (!rest.isEmpty()) {
        others = List.of();
      }
      run(runner, rest, 0);
    }
  }

  private static void run(Runner runner, List<Runner> rest, int next) {
    try {
      runner.entry.passThrough();
    } finally {
      if (next < rest.size()) {
        run(rest.get(next), rest, next + 1);
      }
    }
  }
}
