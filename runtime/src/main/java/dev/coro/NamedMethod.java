package dev.coro;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.link.MethodRoutine;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A behaviour's method, found by its name and arguments, as a routine. */
final class NamedMethod extends MethodRoutine implements Routine {
  private NamedMethod(Method method, Behaviour receiver, List<@Nullable Object> arguments) {
    super(method, receiver, arguments);
  }

  static NamedMethod find(Behaviour behaviour, String name, List<@Nullable Object> arguments) {
    List<Method> candidates =
        candidates(behaviour.getClass(), Objects.requireNonNull(name, "methodName"));
    List<Method> fitting = fitting(candidates, arguments, false);
    if (fitting.isEmpty()) {
      fitting = fitting(candidates, arguments, true);
    }
    if (fitting.size() == 1) {
      return new NamedMethod(fitting.get(0), behaviour, arguments);
    }
    StringJoiner call = new StringJoiner(", ", name + "(", ")");
    for (Object argument : arguments) {
      call.add(argument == null ? "null" : argument.getClass().getSimpleName());
    }
    throw new IllegalArgumentException(
        (fitting.isEmpty() ? "no method of " : "several methods of ")
            + behaviour.getClass().getName()
            + (fitting.isEmpty() ? " fits " : " fit ")
            + call
            + ". "
            + (candidates.isEmpty()
                ? "It has none of that name, but it has: "
                    + describe(candidates(behaviour.getClass(), null))
                : "The candidates are: " + describe(candidates))
            + ". Correct the call, or pass a lambda.");
  }

  /** Returns the methods with a name, or those with any, leaving out twins and overridden ones. */
  private static List<Method> candidates(Class<?> type, @Nullable String name) {
    List<Method> declared = new ArrayList<>();
    for (Class<?> holder = type; holder != Behaviour.class; holder = holder.getSuperclass()) {
      declared.addAll(Arrays.asList(holder.getDeclaredMethods()));
    }
    Arrays.stream(type.getMethods()).filter(Method::isDefault).forEach(declared::add);
    // A bridge hides the inherited method that it stands for, unless it only makes that public.
    declared.sort(Comparator.comparing(method -> method.isBridge() && !bridgesToOwnMethod(method)));
    Map<List<Object>, Method> bySignature = new LinkedHashMap<>();
    for (Method method : declared) {
      List<Class<?>> parameters = List.of(method.getParameterTypes());
      if ((name == null || method.getName().equals(name)) && !parameters.contains(Carrier.class)) {
        bySignature.merge(
            List.of(method.getName(), parameters),
            method,
            (nearer, other) ->
                nearer.isBridge() && nearer.getDeclaringClass() == other.getDeclaringClass()
                    ? other
                    : nearer);
      }
    }
    return bySignature.values().stream().filter(method -> !method.isSynthetic()).toList();
  }

  private static boolean bridgesToOwnMethod(Method bridge) {
    return Arrays.stream(bridge.getDeclaringClass().getDeclaredMethods())
        .anyMatch(
            own ->
                !own.isSynthetic()
                    && own.getName().equals(bridge.getName())
                    && own.getParameterCount() == bridge.getParameterCount());
  }

  private static List<Method> fitting(
      List<Method> candidates, List<@Nullable Object> arguments, boolean widening) {
    List<Method> fitting = new ArrayList<>();
    for (Method method : candidates) {
      boolean fits = method.getParameterCount() == arguments.size();
      for (int i = 0; fits && i < arguments.size(); i++) {
        fits = accepts(method.getParameterTypes()[i], arguments.get(i), widening);
      }
      if (fits) {
        fitting.add(method);
      }
    }
    return fitting;
  }

  private static boolean accepts(Class<?> parameter, @Nullable Object argument, boolean widening) {
    if (argument == null) {
      return !parameter.isPrimitive();
    }
    if (MethodType.methodType(parameter).wrap().returnType().isInstance(argument)) {
      return true;
    }
    List<Class<?>> ladder =
        List.of(byte.class, short.class, int.class, long.class, float.class, double.class);
    int from =
        argument instanceof Character
            ? 1
            : ladder.indexOf(MethodType.methodType(argument.getClass()).unwrap().returnType());
    return widening && from >= 0 && ladder.indexOf(parameter) > from;
  }

  private static String describe(List<Method> methods) {
    return methods.stream()
        .map(
            method ->
                Arrays.stream(method.getParameterTypes())
                    .map(Class::getSimpleName)
                    .collect(Collectors.joining(", ", method.getName() + "(", ")")))
        .sorted()
        .collect(Collectors.joining(", ", "[", "]"));
  }
}
