package dev.coro.internal.behaviour;

import dev.coro.internal.platform.Linked;
import dev.coro.internal.platform.Platform;
import java.lang.reflect.Method;

/** Tells which of its methods a class of behaviours overrides, so that the others cost nothing. */
public final class Overrides {
  private static final int ALL = -1;

  private Overrides() {}

  /** Returns the {@link Phase#bit} of each method that may be overridden. */
  static int of(Object behaviour) {
    if (Platform.isLinked()) {
      return behaviour instanceof Linked.Callbacks linked ? ~linked.coro$inherited(linked) : ALL;
    }
    return Reflected.KNOWN.get(behaviour.getClass());
  }

  /** Returns the bit of a method with no parameters, or 0 if it is no callback. */
  public static int bitOf(String method) {
    for (Phase phase : Phase.values()) {
      if (phase.method.equals(method)) {
        return phase.bit;
      }
    }
    return 0;
  }

  private static final class Reflected extends ClassValue<Integer> {
    static final Reflected KNOWN = new Reflected();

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
  }
}
