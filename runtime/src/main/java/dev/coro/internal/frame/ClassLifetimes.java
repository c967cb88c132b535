package dev.coro.internal.frame;

/** Tells which classes a cache may hold without keeping a plugin's class loader alive. */
public final class ClassLifetimes {
  private ClassLifetimes() {}

  /** Returns whether {@code held} stays loaded for as long as {@code holder} does in any case. */
  public static boolean outlives(Class<?> held, Class<?> holder) {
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
