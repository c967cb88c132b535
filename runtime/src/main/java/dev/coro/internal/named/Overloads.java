package dev.coro.internal.named;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Chooses among the methods of one name by the values of a call's arguments. */
public final class Overloads {
  /** One of those methods. */
  public interface Overload {
    String name();

    List<Class<?>> parameters();
  }

  /** From short on, each can be widened to those after it; and so can byte, but not to char. */
  private static final List<Class<?>> PRIMITIVES =
      List.of(
          boolean.class,
          char.class,
          byte.class,
          short.class,
          int.class,
          long.class,
          float.class,
          double.class);

  private static final List<Class<?>> WRAPPERS =
      List.of(
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class);

  private Overloads() {}

  /**
   * Returns the one method that fits. Primitives are widened only if none fits as they are.
   *
   * @param choices says what the class has
   * @throws IllegalArgumentException if none fits, or several do
   */
  public static <M extends Overload> M choose(
      Class<?> type,
      String name,
      List<M> candidates,
      List<@Nullable Object> arguments,
      Supplier<String> choices) {
    List<M> fitting = fitting(candidates, arguments, false);
    if (fitting.isEmpty()) {
      fitting = fitting(candidates, arguments, true);
    }
    if (fitting.size() == 1) {
      return fitting.get(0);
    }
    List<String> given = new ArrayList<>();
    for (Object argument : arguments) {
      given.add(argument == null ? "null" : argument.getClass().getSimpleName());
    }
    throw new IllegalArgumentException(
        (fitting.isEmpty() ? "no method of " : "several methods of ")
            + type.getName()
            + (fitting.isEmpty() ? " fits " : " fit ")
            + call(name, given)
            + ". "
            + choices.get()
            + ". Correct the call, or pass a lambda.");
  }

  /** Returns the names and parameters of some methods, as a message shows them. */
  public static List<String> describe(List<? extends Overload> methods) {
    List<String> texts = new ArrayList<>();
    for (Overload method : methods) {
      List<String> types = new ArrayList<>();
      for (Class<?> parameter : method.parameters()) {
        types.add(parameter.getSimpleName());
      }
      texts.add(call(method.name(), types));
    }
    Collections.sort(texts);
    return texts;
  }

  private static String call(String name, List<String> types) {
    return name + "(" + String.join(", ", types) + ")";
  }

  private static <M extends Overload> List<M> fitting(
      List<M> candidates, List<@Nullable Object> arguments, boolean widening) {
    List<M> fitting = new ArrayList<>();
    for (M method : candidates) {
      List<Class<?>> parameters = method.parameters();
      boolean fits = parameters.size() == arguments.size();
      for (int i = 0; fits && i < arguments.size(); i++) {
        fits = accepts(parameters.get(i), arguments.get(i), widening);
      }
      if (fits) {
        fitting.add(method);
      }
    }
    return fitting;
  }

  private static boolean accepts(Class<?> parameter, @Nullable Object argument, boolean widening) {
    int to = PRIMITIVES.indexOf(parameter);
    if (argument == null || to < 0) {
      return to < 0 && (argument == null || parameter.isInstance(argument));
    }
    int from = WRAPPERS.indexOf(argument.getClass());
    int rank = argument instanceof Character ? WRAPPERS.indexOf(Short.class) : from;
    return from == to || (widening && from > 0 && to > rank);
  }
}
