package dev.coro.internal.behaviour;

import java.lang.reflect.Method;

/** Tells which of its methods a class of behaviours overrides, so that the others cost nothing. */
final class Overrides extends ClassValue<Integer> {
  private static final Overrides KNOWN = new Overrides();
  private static final int ALL = -1;

  private Overrides() {}

  /** Returns the {@link Phase#bit} of each method that may be overridden. */
  static int of(Class<?> type) {
    return KNOWN.get(type);
  }

  @Override
  protected Integer computeValue(Class<?> type) {
    int bits = 0;
    try {
      // The class just below Object is Behaviour itself.
      for (Class<?> own = type; own.getSuperclass() != Object.class; own = own.getSuperclass()) {
        for (Method method : own.getDeclaredMethods()) {
          bits |= method.getParameterCount() == 0 ? bitOf(method.getName()) : 0;
        }
      }
    } catch (LinkageError missingOptionalClass) {
      return ALL;
    }
    return bits;
  }

  private static int bitOf(String method) {
    for (Phase phase : Phase.values()) {
      if (phase.method.equals(method)) {
        return phase.bit;
      }
    }
    return 0;
  }
}
