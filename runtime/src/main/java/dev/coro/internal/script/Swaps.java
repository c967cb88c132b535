package dev.coro.internal.script;

import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Where the agent leaves the description of the code that a hot swap is about to replace, since
 * calls may be waiting in it. It keeps no class alive.
 */
public final class Swaps {
  private static final ClassValue<List<String>> REPLACED =
      new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> type) {
          return new CopyOnWriteArrayList<>();
        }
      };

  private static final List<WeakReference<Class<?>>> CLASSES = new CopyOnWriteArrayList<>();

  private Swaps() {}

  /** Takes note of a swap that has not happened yet, and that the JVM may still refuse. */
  public static synchronized void expect(Class<?> type, String replacedText) {
    List<String> replaced = REPLACED.get(type);
    if (replaced.isEmpty()) {
      CLASSES.add(new WeakReference<>(type));
    }
    replaced.remove(replacedText);
    replaced.add(0, replacedText);
  }

  public static boolean any() {
    return !CLASSES.isEmpty();
  }

  /** Returns the classes that have been swapped, or are about to be. */
  public static List<WeakReference<Class<?>>> classes() {
    return Collections.unmodifiableList(CLASSES);
  }

  /** Returns the {@link Body#toText texts} of the earlier versions of a class, latest first. */
  public static List<String> replaced(Class<?> type) {
    return Collections.unmodifiableList(REPLACED.get(type));
  }
}
