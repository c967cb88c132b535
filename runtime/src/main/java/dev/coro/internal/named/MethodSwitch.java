package dev.coro.internal.named;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The methods of a linked class of behaviours that can be started by name. The linker writes a
 * subclass for each such class, and an instance serves one search.
 */
public abstract class MethodSwitch {
  /** A class of behaviours that has one. */
  public interface Source {
    /** Returns 0 for a subclass outside the link, whose own methods the switch would miss. */
    int coro$isLinked(Object self);

    MethodSwitch coro$methods();
  }

  private record Case(int index, String name, List<Class<?>> parameters)
      implements Overloads.Overload {}

  private final List<Case> cases = new ArrayList<>();

  protected MethodSwitch() {}

  /**
   * Returns the routine that calls a behaviour's method.
   *
   * @throws IllegalArgumentException if no method fits, or several do
   */
  public static Object find(Object behaviour, String name, List<@Nullable Object> arguments) {
    MethodSwitch methods =
        behaviour instanceof Source source && source.coro$isLinked(behaviour) != 0
            ? source.coro$methods()
            : new None();
    methods.list(name);
    Case chosen =
        Overloads.choose(behaviour.getClass(), name, methods.cases, arguments, methods::choices);
    return methods.routine(chosen.index, behaviour, arguments.toArray());
  }

  /** Calls {@link #add} for each method of this name. */
  protected abstract void list(String name);

  /** Takes arguments that fit. */
  protected abstract Object routine(int index, Object behaviour, @Nullable Object[] arguments);

  protected final void add(int index, String name, Class<?>[] parameters) {
    cases.add(new Case(index, name, Arrays.asList(parameters)));
  }

  /** Prepares an argument for being widened. */
  protected static Number number(Object argument) {
    return argument instanceof Character code ? Integer.valueOf(code) : (Number) argument;
  }

  private String choices() {
    return cases.isEmpty()
        ? "It has none of that name, or the class or the call was not linked with the program"
        : "The candidates are: " + Overloads.describe(cases);
  }

  private static final class None extends MethodSwitch {
    @Override
    protected void list(String name) {}

    @Override
    protected Object routine(int index, Object behaviour, @Nullable Object[] arguments) {
      throw new IllegalStateException("no method has the index " + index);
    }
  }
}
