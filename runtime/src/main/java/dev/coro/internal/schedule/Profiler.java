package dev.coro.internal.schedule;

import dev.coro.internal.frame.Frame;
import org.jspecify.annotations.Nullable;

/**
 * Is told, on the scheduler's thread, when the program's code gets control and gives it back. Such
 * runs nest, as a task may start or stop another. It must not throw.
 */
public interface Profiler {
  void enter(Task task);

  /**
   * Ends the run of a task.
   *
   * @param from a saved call that it waited in, of which only the layout still holds; null after a
   *     first step
   * @param pc the wait that this call was at
   */
  void leave(Task task, @Nullable Frame from, int pc);

  /** Begins a callback, such as a behaviour's method or work of {@code execute}. */
  void enter(ScopeNode scope);

  void leave(ScopeNode scope, Runnable callback);
}
