package dev.coro.internal.save.settings;

import java.util.Map;

/** The present names of classes and members that older saves know under others. */
public final class Renames {
  private final Map<String, String> names;

  Renames(Map<String, String> names) {
    this.names = Map.copyOf(names);
  }

  /** A class's present binary name. Nested classes follow the class around them. */
  public String ofClass(String saved) {
    String longest = "";
    for (String from : names.keySet()) {
      boolean matches = saved.equals(from) || saved.startsWith(from + "$");
      if (matches && from.length() > longest.length()) {
        longest = from;
      }
    }
    return longest.isEmpty() ? saved : names.get(longest) + saved.substring(longest.length());
  }

  /** The present name of a type, which may be an array such as {@code a.B[]}. */
  public String ofType(String saved) {
    int brackets = saved.indexOf('[');
    return brackets < 0
        ? ofClass(saved)
        : ofClass(saved.substring(0, brackets)) + saved.substring(brackets);
  }

  /** A member's present name, as {@code a.B#member}. */
  public String ofMember(String savedClass, String savedMember) {
    String to = names.get(savedClass + "#" + savedMember);
    if (to == null) {
      return ofClass(savedClass) + "#" + savedMember;
    }
    return to.startsWith(savedClass + "#")
        ? ofClass(savedClass) + to.substring(savedClass.length())
        : to;
  }

  /** Whether a member of this saved class is renamed, so that the class itself may be gone. */
  public boolean movesMemberOf(String savedClass) {
    return names.keySet().stream().anyMatch(from -> from.startsWith(savedClass + "#"));
  }

  static void check(String from, String to) {
    if (!isClassOrMember(from) || !isClassOrMember(to) || from.contains("#") != to.contains("#")) {
      throw new IllegalArgumentException(
          "renamed takes two classes, as \"a.B\", or two members, as \"a.B#member\", not \""
              + from
              + "\" and \""
              + to
              + "\"");
    }
  }

  private static boolean isClassOrMember(String name) {
    int hash = name.indexOf('#');
    return name.indexOf('.', hash < 0 ? name.length() : hash) < 0
        && AllowList.isName(name.replaceFirst("#", "."));
  }
}
