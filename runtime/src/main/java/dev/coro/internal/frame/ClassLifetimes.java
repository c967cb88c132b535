package dev.coro.internal.frame;

import dev.coro.internal.platform.Platform;

/** Tells which classes a cache may hold without keeping a plugin's class loader alive. */
public final class ClassLifetimes {
  private ClassLifetimes() {}

  /** Returns whether {@code held} stays loaded for as long as {@code holder} does in any case. */
  public static boolean outlives(Class<?> held, Class<?> holder) {
    if (Platform.isLinked()) {
      return true; // all that can wait is in one jar
    }
    ClassLoader wanted = held.getClassLoader();
    for (ClassLoader loader = holder.getClassLoader();
        loader != null;
        loader = loader.getParent()) {
      if (loader == wanted) {
        return true;
      }
    }
    return wanted == null;
  }
}
