package dev.coro.internal.link;

import dev.coro.internal.frame.Carrier;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Finds an object's method, of any access, from its name and the values of its arguments. */
public final class MethodFinder {
  /** Each primitive type can be widened to those after it. */
  private static final List<Class<?>> WIDENING =
      List.of(byte.class, short.class, int.class, long.class, float.class, double.class);

  private final Class<?> type;

  /** Nearest first. */
  private final List<DeclaredMethod> declared = new ArrayList<>();

  private final List<MethodTable.Unusable> unusable = new ArrayList<>();

  /** Searches a class and its supertypes, but for the superclass {@code base} and all above it. */
  public MethodFinder(Class<?> type, Class<?> base) {
    this.type = type;
    Set<Class<?>> interfaces = new LinkedHashSet<>();
    for (Class<?> holder = type; holder != base; holder = holder.getSuperclass()) {
      declared.addAll(methodsOf(holder));
      addInterfaces(holder, interfaces);
    }
    for (Class<?> implemented : interfaces) {
      for (DeclaredMethod method : methodsOf(implemented)) {
        if (isDefault(method) && !hasPublic(base, method)) {
          declared.add(method);
        }
      }
    }
  }

  /**
   * Returns the one method that fits. Primitives are widened only if none fits as they are.
   *
   * @throws IllegalArgumentException if none fits, or several do
   */
  public DeclaredMethod find(String name, List<@Nullable Object> arguments) {
    List<DeclaredMethod> candidates = candidates(name);
    List<DeclaredMethod> fitting = fitting(candidates, arguments, false);
    if (fitting.isEmpty()) {
      fitting = fitting(candidates, arguments, true);
    }
    if (fitting.size() == 1) {
      return fitting.get(0);
    }
    StringJoiner call = new StringJoiner(", ", name + "(", ")");
    for (Object argument : arguments) {
      call.add(argument == null ? "null" : argument.getClass().getSimpleName());
    }
    String fault =
        fitting.isEmpty() ? "no method of %s fits %s. " : "several methods of %s fit %s. ";
    throw new IllegalArgumentException(
        fault.formatted(type.getName(), call)
            + choices(name, candidates)
            + ". Correct the call, or pass a lambda.");
  }

  private List<DeclaredMethod> methodsOf(Class<?> holder) {
    MethodTable table = MethodTable.of(holder);
    unusable.addAll(table.unusable());
    return table.methods();
  }

  /** Keeps each interface after all that extend it. */
  private static void addInterfaces(Class<?> holder, Set<Class<?>> interfaces) {
    for (Class<?> implemented : holder.getInterfaces()) {
      interfaces.remove(implemented);
      interfaces.add(implemented);
      addInterfaces(implemented, interfaces);
    }
  }

  private static boolean isDefault(DeclaredMethod method) {
    int kind = Modifier.PUBLIC | Modifier.ABSTRACT | Modifier.STATIC;
    return (method.access() & kind) == Modifier.PUBLIC;
  }

  private static boolean hasPublic(Class<?> base, DeclaredMethod like) {
    for (Method method : base.getMethods()) {
      if (method.getName().equals(like.name())
          && DeclaredMethod.of(method).type().equals(like.type())) {
        return true;
      }
    }
    return false;
  }

  /** Returns the methods with a name, or those with any, leaving out twins and overridden ones. */
  private List<DeclaredMethod> candidates(@Nullable String name) {
    List<DeclaredMethod> named = new ArrayList<>();
    for (DeclaredMethod method : declared) {
      if ((name == null || method.name().equals(name))
          && !method.type().parameterList().contains(Carrier.class)) {
        named.add(method);
      }
    }
    // A bridge hides the inherited method that it stands for, unless it only makes that public.
    named.sort(Comparator.comparing(method -> method.isBridge() && !bridgesToOwnMethod(method)));
    Map<List<Object>, DeclaredMethod> bySignature = new LinkedHashMap<>();
    for (DeclaredMethod method : named) {
      bySignature.merge(
          List.of(method.name(), method.type().parameterList()),
          method,
          (nearer, other) ->
              nearer.isBridge() && nearer.holder() == other.holder() ? other : nearer);
    }
    return bySignature.values().stream().filter(method -> !method.isSynthetic()).toList();
  }

  private boolean bridgesToOwnMethod(DeclaredMethod bridge) {
    return declared.stream()
        .anyMatch(
            own ->
                own.holder() == bridge.holder()
                    && !own.isSynthetic()
                    && own.name().equals(bridge.name())
                    && own.type().parameterCount() == bridge.type().parameterCount());
  }

  private static List<DeclaredMethod> fitting(
      List<DeclaredMethod> candidates, List<@Nullable Object> arguments, boolean widening) {
    return candidates.stream().filter(method -> fits(method.type(), arguments, widening)).toList();
  }

  private static boolean fits(MethodType type, List<@Nullable Object> arguments, boolean widening) {
    if (type.parameterCount() != arguments.size()) {
      return false;
    }
    for (int i = 0; i < arguments.size(); i++) {
      if (!accepts(type.parameterType(i), arguments.get(i), widening)) {
        return false;
      }
    }
    return true;
  }

  private static boolean accepts(Class<?> parameter, @Nullable Object argument, boolean widening) {
    if (argument == null) {
      return !parameter.isPrimitive();
    }
    if (MethodType.methodType(parameter).wrap().returnType().isInstance(argument)) {
      return true;
    }
    Class<?> primitive = MethodType.methodType(argument.getClass()).unwrap().returnType();
    int from = WIDENING.indexOf(primitive == char.class ? short.class : primitive);
    return widening && from >= 0 && WIDENING.indexOf(parameter) > from;
  }

  private String choices(String name, List<DeclaredMethod> candidates) {
    for (MethodTable.Unusable method : unusable) {
      if (method.name().equals(name)) {
        return "One of that name is left out, as it names a class that cannot be loaded ("
            + method.reason()
            + "). The others are: "
            + describe(candidates);
      }
    }
    return candidates.isEmpty()
        ? "It has none of that name, but it has: " + describe(candidates(null))
        : "The candidates are: " + describe(candidates);
  }

  private static List<String> describe(List<DeclaredMethod> methods) {
    return methods.stream().map(DeclaredMethod::describe).sorted().toList();
  }
}
