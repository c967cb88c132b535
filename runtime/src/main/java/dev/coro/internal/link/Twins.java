package dev.coro.internal.link;

import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.FunctionObject;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** Finds the twin of a method. */
public final class Twins {
  /** How far past our own version to look for a class's, so that the error can name it. */
  private static final int LATER_VERSIONS = 32;

  /** The contract version of each class, or 0 if it is not woven. -1 until it is known. */
  private static final ClassValue<int[]> VERSIONS =
      new ClassValue<>() {
        @Override
        protected int[] computeValue(Class<?> type) {
          return new int[] {-1};
        }
      };

  private Twins() {}

  /** Returns whether a class has been woven, as far as the runtime can look into it. */
  public static boolean isWoven(Class<?> type) {
    Lookup lookup = Members.open(type, MethodHandles.lookup());
    return lookup != null && version(lookup) > 0;
  }

  /** Returns the twin of exactly this method, with the receiver as its first parameter. */
  public static @Nullable MethodHandle of(
      Class<?> holder, String name, MethodType type, boolean isStatic) {
    return find(holder, name, type, isStatic, MethodHandles.lookup());
  }

  static @Nullable MethodHandle of(MethodHandleInfo method, Lookup caller) {
    return find(
        method.getDeclaringClass(),
        method.getName(),
        method.getMethodType(),
        Modifier.isStatic(method.getModifiers()),
        caller);
  }

  private static @Nullable MethodHandle find(
      Class<?> holder, String name, MethodType type, boolean isStatic, Lookup caller) {
    Lookup lookup = Members.open(holder, caller);
    MethodHandle twin =
        lookup == null ? null : declared(lookup, name, Contract.twinType(type), isStatic);
    if (lookup != null && twin != null && !FunctionObject.class.isAssignableFrom(holder)) {
      Contract.require(version(lookup), holder);
    }
    return twin;
  }

  private static int version(Lookup in) {
    int[] known = VERSIONS.get(in.lookupClass());
    if (known[0] < 0) {
      int version = 1;
      int last = Contract.VERSION + LATER_VERSIONS;
      while (version <= last
          && declared(in, Contract.MARKER + version, MethodType.methodType(void.class), true)
              == null) {
        version++;
      }
      known[0] = version <= last ? version : 0;
    }
    return known[0];
  }

  private static @Nullable MethodHandle declared(
      Lookup in, String name, MethodType type, boolean isStatic) {
    Class<?> holder = in.lookupClass();
    try {
      MethodHandle found =
          isStatic ? in.findStatic(holder, name, type) : in.findSpecial(holder, name, type, holder);
      // A superclass's private method is found too, if the two are nestmates.
      return in.revealDirect(found).getDeclaringClass() == holder ? found : null;
    } catch (ReflectiveOperationException | IllegalArgumentException e) {
      return null;
    }
  }
}
