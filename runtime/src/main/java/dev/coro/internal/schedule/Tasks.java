package dev.coro.internal.schedule;

import org.jspecify.annotations.Nullable;

/** Opens a task to a {@link Profiler}. Public methods of its own would be its handle's too. */
public final class Tasks {
  private Tasks() {}

  public static long id(Task task) {
    return task.id;
  }

  public static String name(Task task) {
    return task.name;
  }

  /** Returns null once it has ended. */
  public static @Nullable ScopeNode scope(Task task) {
    return task.scope;
  }
}
