package dev.coro.internal.link;

import dev.coro.internal.frame.Contract;
import java.lang.annotation.Annotation;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;

/**
 * Warns on standard error if JaCoCo or Mixin has changed a class after it was woven. Coroutines run
 * twins, which are copies from before the change.
 */
public final class LaterChanges {
  /** The method that JaCoCo adds to each class that it instruments. */
  public static final String JACOCO_METHOD = "$jacocoInit";

  /** The annotation that Mixin puts on each method that it adds or replaces. */
  public static final String MIXIN_MARK =
      "org.spongepowered.asm.mixin.transformer.meta.MixinMerged";

  /** The marker method of a class that had JaCoCo's probes when it was woven. */
  public static final String WOVEN_AFTER_JACOCO = Contract.MARKER + "probed";

  /** The marker method of a class that had its mixins when it was woven. */
  public static final String WOVEN_AFTER_MIXIN = Contract.MARKER + "mixed";

  /** A class of JaCoCo's agent, which offline instrumentation needs too. */
  private static final String JACOCO_RUNTIME = "org.jacoco.agent.rt.RT";

  /** How Mixin names an injector's handler, as in {@code handler$zza000$onTick}. */
  private static final String HANDLER = "[^$]+\\$\\w{6,}\\$.+";

  private static final Map<ClassLoader, Boolean> SEES_MIXIN =
      Collections.synchronizedMap(new WeakHashMap<>());

  private static final Map<ClassLoader, Boolean> SEES_JACOCO =
      Collections.synchronizedMap(new WeakHashMap<>());

  private LaterChanges() {}

  /** Looks at one woven class, to which the lookup has private access. */
  static void warnOf(Lookup woven) {
    Class<?> type = woven.lookupClass();
    // The agent has its own warning, which names the order of the two agents.
    if (!Mocks.hasAgent()
        && seesJacoco(type.getClassLoader())
        && hasProbes(woven)
        && !Twins.hasMarker(woven, WOVEN_AFTER_JACOCO)) {
      warn(
          "JaCoCo has instrumented "
              + type.getName()
              + " after it was woven, so it will report no coverage for what that class runs in coroutines."
              + " Measure classes that are not woven, with JaCoCo's -javaagent and then coro's.");
    }
    if (sees(type.getClassLoader(), MIXIN_MARK, SEES_MIXIN)
        && !Twins.hasMarker(woven, WOVEN_AFTER_MIXIN)) {
      warnOfMixins(type);
    }
  }

  /** The method has one type up to Java 10, and another as the bootstrap method of a constant. */
  private static boolean hasProbes(Lookup woven) {
    MethodType plain = MethodType.methodType(boolean[].class);
    MethodType bootstrap = plain.appendParameterTypes(Lookup.class, String.class, Class.class);
    return Members.exactly(woven, JACOCO_METHOD, bootstrap, true) != null
        || Members.exactly(woven, JACOCO_METHOD, plain, true) != null;
  }

  /**
   * Looking for a method that is not there costs two exceptions, so that is not done for nothing.
   */
  private static boolean seesJacoco(ClassLoader loader) {
    return sees(loader, JACOCO_RUNTIME, SEES_JACOCO)
        || sees(ClassLoader.getSystemClassLoader(), JACOCO_RUNTIME, SEES_JACOCO);
  }

  private static boolean sees(ClassLoader loader, String name, Map<ClassLoader, Boolean> known) {
    Boolean sees = known.get(loader);
    if (sees == null) {
      try {
        Class.forName(name, false, loader);
        sees = true;
      } catch (ClassNotFoundException | LinkageError | RuntimeException e) {
        sees = false;
      }
      known.put(loader, sees);
    }
    return sees;
  }

  private static void warnOfMixins(Class<?> type) {
    String effect =
        " Inside coroutines its waiting methods run as they were woven, and injections into them are skipped."
            + " Inject into a method that does not wait, or run with coro's agent, which weaves after Mixin.";
    try {
      Set<String> changes = mixedIn(type);
      if (!changes.isEmpty()) {
        warn(
            "Mixin has changed "
                + type.getName()
                + " after it was woven "
                + changes
                + "."
                + effect);
      }
    } catch (LinkageError | RuntimeException e) {
      warn("Cannot tell if Mixin has changed " + type.getName() + " (" + e + ")." + effect);
    }
  }

  /** Returns the injectors' handlers, and the overwritten methods that have a twin. */
  private static Set<String> mixedIn(Class<?> type) {
    Set<String> changes = new TreeSet<>();
    for (Method method : type.getDeclaredMethods()) {
      if (isMerged(method) && (method.getName().matches(HANDLER) || hasTwin(method))) {
        changes.add(method.getName());
      }
    }
    return changes;
  }

  private static boolean isMerged(Method method) {
    for (Annotation annotation : method.getDeclaredAnnotations()) {
      if (annotation.annotationType().getName().equals(MIXIN_MARK)) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasTwin(Method method) {
    MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    return Twins.of(method.getDeclaringClass(), method.getName(), type, isStatic) != null;
  }

  private static void warn(String message) {
    System.err.println("[coro] " + message);
  }
}
