package dev.coro.internal.save.jvm;

import java.lang.reflect.Field;
import java.security.ProtectionDomain;

/** Where a class comes from, and what it is called. */
public final class Origins {
  private static final String ROOT = "dev.coro.";
  private static final ProtectionDomain OWN = Origins.class.getProtectionDomain();

  private Origins() {}

  public static boolean isJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return (loader == null || loader == ClassLoader.getPlatformClassLoader()) && !isCoro(type);
  }

  /** A game may share coro's jar, and have its own packages below coro's. */
  public static boolean isCoro(Class<?> type) {
    String name = type.getName();
    return name.startsWith(ROOT)
        && (name.indexOf('.', ROOT.length()) < 0
            || name.startsWith("internal.", ROOT.length())
            || name.startsWith("save.", ROOT.length())
            || name.startsWith("agent.", ROOT.length()))
        && type.getProtectionDomain() == OWN;
  }

  /** Whether the class is the JDK's or coro's, whose fields are never saved as such. */
  public static boolean isClosed(Class<?> type) {
    return isJdk(type) || isCoro(type);
  }

  /**
   * The class itself if it has a name that survives an edit, or else the nearest such class around
   * it.
   */
  public static Class<?> host(Class<?> type) {
    Class<?> host = type;
    for (Class<?> at = type; at != null; at = at.getEnclosingClass()) {
      if (at.isAnonymousClass() || at.isLocalClass()) {
        host = at.getEnclosingClass();
      }
    }
    return host;
  }

  /** The name of a field's type in a file. It leaves out the numbers in that of a local class. */
  public static String typeName(Class<?> type) {
    if (type.isArray()) {
      return typeName(type.getComponentType()) + "[]";
    }
    Class<?> host = host(type);
    return host == type ? type.getName() : host.getName() + "$$" + type.getSimpleName();
  }

  /** A binary name without its package and its outer classes, for a path. */
  public static String shortName(String name) {
    String simple = name.substring(name.lastIndexOf('.') + 1);
    int inner = simple.lastIndexOf('$') + 1;
    return inner < simple.length() && Character.isLetter(simple.charAt(inner))
        ? simple.substring(inner)
        : simple;
  }

  public static String label(Field field) {
    return shortName(field.getDeclaringClass().getName()) + "." + field.getName();
  }
}
