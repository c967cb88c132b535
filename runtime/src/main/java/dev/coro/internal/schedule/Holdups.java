package dev.coro.internal.schedule;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the root of a {@link Skip} waits for seconds: itself, through the children of a
 * group, or through a task of the same skip that is awaited.
 */
final class Holdups {
  private Holdups() {}

  /**
   * Returns a task through which the root waits for seconds. It tries the likely ones first.
   *
   * @param last what this returned before the last deadline
   */
  static @Nullable Task find(Agenda plan, @Nullable Task last) {
    Task root = plan.skip.root;
    if (last != null && Agenda.isTimed(last) && isInLine(last, root)) {
      return last;
    }
    Task next = plan.first();
    return next == null || isInLine(next, root) ? next : timedIn(root, plan.skip);
  }

  /** Returns false if the wait that a task has just begun cannot have given a skip more to do. */
  static boolean mayHaveBegun(Task task, Skip skip) {
    Task child = task;
    while (child != skip.root && !isAwaited(child)) {
      Task parent = child.parent();
      if (parent == null || !waitsFor(parent, child)) {
        return false;
      }
      child = parent;
    }
    return timedIn(task, skip) != null;
  }

  private static boolean isAwaited(Task task) {
    WaitList waiters = task.relations().waiters;
    return waiters != null && waiters.first() != null;
  }

  /** Returns whether a task is the root, or the root waits for it through a line of children. */
  private static boolean isInLine(Task task, Task root) {
    Task child = task;
    while (child != root) {
      Task parent = child.parent();
      if (parent == null || !waitsFor(parent, child)) {
        return false;
      }
      child = parent;
    }
    return true;
  }

  private static boolean waitsFor(Task parent, Task child) {
    Awaitable awaited = parent.awaited();
    return awaited != null
        && (awaited == child.relations().group || awaited == child.relations().waiters);
  }

  /** Returns a task that waits for seconds, among one and those that it waits for. */
  private static @Nullable Task timedIn(Task top, Skip skip) {
    if (Agenda.isTimed(top) || top.awaited() == null) {
      return Agenda.isTimed(top) ? top : null;
    }
    Deque<Task> open = new ArrayDeque<>();
    Set<Task> followed = new HashSet<>(); // tasks can await each other
    for (Task task = top; task != null; task = open.poll()) {
      if (Agenda.isTimed(task)) {
        return task;
      }
      if (task.awaited() instanceof ChildGroup group) {
        open.addAll(group.children);
      } else if (task.awaited() instanceof WaitList list
          && list.subject instanceof Task other
          && skip.covers(other)
          && followed.add(other)) {
        open.add(other);
      }
    }
    return null;
  }
}
