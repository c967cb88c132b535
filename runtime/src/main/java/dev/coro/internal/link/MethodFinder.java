package dev.coro.internal.link;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.named.Declaration;
import dev.coro.internal.named.Overloads;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds an object's method, of any access, from its name and the values of its arguments. */
public final class MethodFinder {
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
    return Overloads.choose(type, name, candidates, arguments, () -> choices(name, candidates));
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
    return Declaration.visible(named);
  }

  private String choices(String name, List<DeclaredMethod> candidates) {
    for (MethodTable.Unusable method : unusable) {
      if (method.name().equals(name)) {
        return "One of that name is left out, as it names a class that cannot be loaded ("
            + method.reason()
            + "). The others are: "
            + Overloads.describe(candidates);
      }
    }
    return candidates.isEmpty()
        ? "It has none of that name, but it has: " + Overloads.describe(candidates(null))
        : "The candidates are: " + Overloads.describe(candidates);
  }
}
