package dev.coro.internal.save.settings;

import dev.coro.internal.save.jvm.Origins;
import java.util.Collection;
import java.util.List;

/** The packages and classes that may be saved field by field, and named by a file. */
public final class AllowList {
  private static final List<String> JDK =
      List.of(
          "java", "javax", "jdk", "sun", "com.sun", "org.ietf.jgss", "org.w3c.dom", "org.xml.sax");

  private final List<String> entries;

  AllowList(Collection<String> entries) {
    this.entries = List.copyOf(entries);
  }

  public List<String> entries() {
    return entries;
  }

  /** Whether an entry is this binary name, or a package or class around it. */
  public boolean covers(String className) {
    for (String entry : entries) {
      if (isWithin(className.replace('$', '.'), entry.replace('$', '.'))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the class is covered, and is not one of the JDK's or coro's own. */
  public boolean allows(Class<?> type) {
    return covers(type.getName()) && !Origins.isClosed(type);
  }

  static void check(String entry) {
    if (!isName(entry)) {
      throw new IllegalArgumentException(
          "allow takes the name of a package or a class, such as \"com.example.game\", not \""
              + entry
              + "\"");
    }
    for (String jdk : JDK) {
      if (isWithin(entry, jdk) || isWithin(jdk, entry)) {
        throw new IllegalArgumentException(
            "cannot allow \""
                + entry
                + "\", as that opens classes of the JDK to any file. Name your own packages, and use adapt(...) for a JDK type that is not built in");
      }
    }
  }

  /** Whether the text is Java identifiers with dots between them. */
  static boolean isName(String text) {
    boolean atStart = true;
    for (int c : text.codePoints().toArray()) {
      boolean fits =
          atStart
              ? Character.isJavaIdentifierStart(c)
              : c == '.' || Character.isJavaIdentifierPart(c);
      if (!fits) {
        return false;
      }
      atStart = c == '.';
    }
    return !atStart;
  }

  private static boolean isWithin(String name, String outer) {
    return name.startsWith(outer)
        && (name.length() == outer.length() || name.charAt(outer.length()) == '.');
  }
}
