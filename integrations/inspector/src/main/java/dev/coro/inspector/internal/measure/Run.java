package dev.coro.inspector.internal.measure;

import dev.coro.internal.behaviour.BehaviourState;
import dev.coro.internal.frame.FrameLayout;
import dev.coro.internal.schedule.ScopeNode;
import dev.coro.internal.schedule.Task;
import dev.coro.internal.schedule.Tasks;
import org.jspecify.annotations.Nullable;

/**
 * One stretch of the program's code, without the runs nested in it. Names are looked up late, which
 * is cheaper, and finds the one that a coroutine is given just after its start.
 *
 * @param who a {@link Task}, a {@link BehaviourState}, or the class of any other callback
 * @param place for a task, the {@link FrameLayout} of the call that it was resumed in, or null for
 *     its first step; for a behaviour, the name of its method
 * @param weight how many runs it stands for
 */
public record Run(
    Object who,
    ScopeNode scope,
    @Nullable Object place,
    int pc,
    long nanos,
    long bytes,
    int weight) {

  /** Returns the id of the coroutine, or 0 for a callback. */
  public long id() {
    return who instanceof Task task ? Tasks.id(task) : 0;
  }

  public String kind() {
    return who instanceof Task ? "coroutine" : who instanceof Class ? "callback" : "behaviour";
  }

  public String name() {
    if (who instanceof Task task) {
      return Tasks.name(task);
    } else if (who instanceof BehaviourState behaviour) {
      return shortName(behaviour.subject().getClass()) + "." + place;
    }
    return shortName((Class<?>) who);
  }

  /** Returns the wait that a coroutine went on from, if it is known. */
  public @Nullable StackTraceElement resumedAt() {
    return place instanceof FrameLayout layout && !layout.isOfRuntime() ? layout.place(pc) : null;
  }

  public boolean isFirstStep() {
    return who instanceof Task && place == null;
  }

  private static String shortName(Class<?> type) {
    String name = type.getName().substring(type.getName().lastIndexOf('.') + 1);
    int lambda = name.indexOf("$$Lambda");
    return lambda < 0 ? name : "lambda in " + name.substring(0, lambda);
  }
}
