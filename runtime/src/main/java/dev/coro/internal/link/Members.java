package dev.coro.internal.link;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Resolves and selects methods as the JVM does. It asks for one method at a time, through method
 * handles: {@code getDeclaredMethods} would load every type that a class's methods name, and fail
 * on one that is missing.
 *
 * <p>Null always means "cannot tell". The caller then runs the original method, which is never
 * wrong: at worst, a wait in it throws.
 */
final class Members {
  private Members() {}

  /**
   * Returns private access to a class, or null if its module is not open to the caller or to us.
   */
  static @Nullable Lookup open(Class<?> type, Lookup caller) {
    if (type == caller.lookupClass()) {
      return caller;
    }
    try {
      if (type.getModule() == caller.lookupClass().getModule()) {
        return MethodHandles.privateLookupIn(type, caller);
      }
      Module own = Members.class.getModule();
      if (type.isArray() || !type.getModule().isOpen(type.getPackageName(), own)) {
        return null;
      }
      own.addReads(type.getModule());
      return MethodHandles.privateLookupIn(type, MethodHandles.lookup());
    } catch (IllegalAccessException | IllegalArgumentException e) {
      return null;
    }
  }

  /** Returns a method that the lookup's class itself declares, with no virtual dispatch. */
  static @Nullable MethodHandle exactly(Lookup in, String name, MethodType type, boolean isStatic) {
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

  /** Returns the method behind a direct handle that was found in {@code owner}. */
  static @Nullable MethodHandleInfo reveal(MethodHandle method, Class<?> owner, Lookup caller) {
    MethodHandleInfo info = revealTo(caller, method);
    // The caller may inherit access to a method whose class it may not name.
    Deque<Class<?>> holders = new ArrayDeque<>(List.of(owner));
    while (info == null && !holders.isEmpty()) {
      Class<?> holder = holders.remove();
      info = revealTo(open(holder, caller), method);
      if (holder.getSuperclass() != null) {
        holders.add(holder.getSuperclass());
      }
      holders.addAll(Arrays.asList(holder.getInterfaces()));
    }
    return info;
  }

  /**
   * Returns the method that a virtual call runs on an instance of {@code receiver} (JVMS 5.4.6).
   */
  static @Nullable MethodHandleInfo select(
      MethodHandleInfo resolved, Class<?> receiver, Lookup caller) {
    int access = resolved.getModifiers();
    if (Modifier.isPrivate(access) || Modifier.isFinal(access)) {
      return resolved;
    }
    if (isInheritedEverywhere(resolved)) {
      MethodHandleInfo nearest = nearest(receiver, resolved, caller);
      return nearest != null && isInheritedEverywhere(nearest) ? nearest : null;
    }
    return selectFromPackage(resolved, receiver, caller);
  }

  /**
   * A package-private method is overridden from its own package, and from anywhere once a public or
   * protected method has overridden it (JVMS 5.4.5).
   */
  private static @Nullable MethodHandleInfo selectFromPackage(
      MethodHandleInfo resolved, Class<?> receiver, Lookup caller) {
    Class<?> root = resolved.getDeclaringClass();
    Deque<Class<?>> below = new ArrayDeque<>();
    for (Class<?> type = receiver; type != null && type != root; type = type.getSuperclass()) {
      below.push(type);
    }
    MethodHandleInfo selected = resolved;
    boolean widened = false;
    for (Class<?> type : below) {
      Lookup lookup = open(type, caller);
      if (lookup == null) {
        return null;
      }
      boolean samePackage =
          type.getClassLoader() == root.getClassLoader()
              && type.getPackageName().equals(root.getPackageName());
      MethodHandleInfo own = widened || samePackage ? declared(lookup, resolved) : null;
      if (own != null && !Modifier.isPrivate(own.getModifiers())) {
        selected = own;
        widened |= isInheritedEverywhere(own);
      }
    }
    return selected;
  }

  /** Returns the method with this name and type that a class declares or inherits. */
  private static @Nullable MethodHandleInfo nearest(
      Class<?> type, MethodHandleInfo like, Lookup caller) {
    Lookup lookup = open(type, caller);
    if (lookup == null) {
      return null;
    }
    try {
      // Unlike findVirtual, this tells which interface a default method comes from.
      return reveal(
          lookup.findSpecial(type, like.getName(), like.getMethodType(), type), type, lookup);
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }

  private static @Nullable MethodHandleInfo declared(Lookup in, MethodHandleInfo like) {
    try {
      MethodHandleInfo found =
          revealTo(in, in.findVirtual(in.lookupClass(), like.getName(), like.getMethodType()));
      return found != null && found.getDeclaringClass() == in.lookupClass() ? found : null;
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }

  private static @Nullable MethodHandleInfo revealTo(@Nullable Lookup lookup, MethodHandle method) {
    try {
      return lookup == null ? null : lookup.revealDirect(method);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  private static boolean isInheritedEverywhere(MethodHandleInfo method) {
    return (method.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
  }
}
