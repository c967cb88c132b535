package dev.coro.internal.link;

import dev.coro.internal.frame.FunctionObject;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Chooses the method of {@link StandIns} for a call, from an allow-list of exact classes. */
final class StandInTable {
  /** Classes whose own forEach throws after any structural change, even at the last element. */
  private static final Set<String> CHECKED =
      Set.of(
          "java.util.ArrayList",
          "java.util.HashMap",
          "java.util.HashMap$KeySet",
          "java.util.HashMap$Values",
          "java.util.HashMap$EntrySet",
          "java.util.LinkedHashMap",
          "java.util.LinkedHashMap$LinkedKeySet",
          "java.util.LinkedHashMap$LinkedValues",
          "java.util.LinkedHashMap$LinkedEntrySet",
          "java.util.TreeMap");

  /** Classes whose own forEach is a plain loop over their iterator. */
  private static final Set<String> PLAIN =
      Set.of(
          "java.util.Arrays$ArrayList",
          "java.util.Collections$EmptyList",
          "java.util.Collections$EmptySet",
          "java.util.Collections$EmptyMap",
          "java.util.Collections$SingletonList",
          "java.util.Collections$SingletonSet",
          "java.util.Collections$SingletonMap",
          "java.util.Collections$CopiesList",
          "java.util.ImmutableCollections$List12",
          "java.util.ImmutableCollections$ListN",
          "java.util.ImmutableCollections$SubList",
          "java.util.ImmutableCollections$Set12",
          "java.util.ImmutableCollections$SetN",
          "java.util.ImmutableCollections$Map1",
          "java.util.ImmutableCollections$MapN",
          "java.util.concurrent.CopyOnWriteArrayList",
          "java.util.concurrent.CopyOnWriteArraySet");

  /** Classes whose own forEach sees changes that their iterator, which reads ahead, would miss. */
  private static final Set<String> LIVE =
      Set.of(
          "java.util.concurrent.ConcurrentHashMap",
          "java.util.concurrent.ConcurrentHashMap$KeySetView",
          "java.util.concurrent.ConcurrentHashMap$ValuesView",
          "java.util.concurrent.ConcurrentHashMap$EntrySetView");

  private static final MethodType EACH = MethodType.methodType(void.class, Consumer.class);
  private static final MethodType EACH_ENTRY = MethodType.methodType(void.class, BiConsumer.class);

  /** Whether the callbacks of a class can wait. */
  private static final ClassValue<Boolean> WOVEN =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> callback) {
          boolean woven = FunctionObject.class.isAssignableFrom(callback);
          for (Class<?> type = callback; type != null && !woven; type = type.getSuperclass()) {
            woven = Twins.isWoven(type);
            for (Class<?> implemented : type.getInterfaces()) {
              woven = woven || get(implemented);
            }
          }
          return woven;
        }
      };

  private StandInTable() {}

  /** Returns a handle with the type of the method's twin, or null if it has no stand-in. */
  static @Nullable MethodHandle find(
      MethodHandleInfo method, boolean special, Class<?> receiver, Lookup caller) {
    String name = method.getName();
    MethodType type = method.getMethodType();
    if (receiver == Optional.class && name.startsWith("ifPresent")) {
      return Twins.of(StandIns.class, name, type.insertParameterTypes(0, Optional.class), true);
    }
    Class<?> root = type.equals(EACH) ? Iterable.class : type.equals(EACH_ENTRY) ? Map.class : null;
    if (!name.equals("forEach") || root == null || !root.isAssignableFrom(receiver)) {
      return null;
    }
    String standIn = root == Map.class ? "eachEntry" : "each";
    MethodType standInType = type.insertParameterTypes(0, root);
    if (special) {
      return method.getDeclaringClass() == root
          ? Twins.of(StandIns.class, standIn, standInType, true)
          : null;
    }
    if (CHECKED.contains(receiver.getName())) {
      standIn += "Checked";
    } else if (LIVE.contains(receiver.getName())) {
      standIn += "Live";
    } else if (!PLAIN.contains(receiver.getName()) && holder(method, receiver, caller) != root) {
      return null;
    }
    MethodHandle twin = Twins.of(StandIns.class, standIn, standInType, true);
    return twin == null ? null : onlyForWovenActions(twin, root, type);
  }

  /** An action that cannot wait, or a null one, gets the real method. */
  private static MethodHandle onlyForWovenActions(
      MethodHandle twin, Class<?> root, MethodType forEach) {
    try {
      MethodHandle real = MethodHandles.publicLookup().findVirtual(root, "forEach", forEach);
      MethodHandle test =
          Calls.own(
              StandInTable.class,
              "isWoven",
              MethodType.methodType(boolean.class, Object.class, Object.class));
      return MethodHandles.guardWithTest(
          test.asType(real.type().changeReturnType(boolean.class)),
          twin,
          Calls.ignoringCarrier(real));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("no " + root.getName() + ".forEach", e);
    }
  }

  static boolean isWoven(Object elements, @Nullable Object action) {
    return action instanceof FunctionObject || (action != null && WOVEN.get(action.getClass()));
  }

  /**
   * Returns the class whose forEach a receiver has. Those of the JDK are open to reflection only.
   */
  private static @Nullable Class<?> holder(
      MethodHandleInfo method, Class<?> receiver, Lookup caller) {
    MethodHandleInfo selected = Members.select(method, receiver, caller);
    try {
      return selected != null
          ? selected.getDeclaringClass()
          : receiver
              .getMethod("forEach", method.getMethodType().parameterArray())
              .getDeclaringClass();
    } catch (NoSuchMethodException | LinkageError e) {
      return null;
    }
  }
}
