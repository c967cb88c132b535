package dev.coro.internal.schedule;

import java.util.HashMap;
import java.util.Map;

/** Tells apart children of one group whose routines have one name. Usual names are made once. */
final class ChildNames {
  private static final int KEPT_NUMBERS = 16;
  private static final int KEPT_NAMES = 1024;

  private final Map<String, String[]> known = new HashMap<>();

  /** Returns a name with the child's place among the arguments, counting from 1. */
  String numbered(String name, int index) {
    String[] numbered = known.get(name);
    if (numbered == null && known.size() < KEPT_NAMES) {
      numbered = new String[KEPT_NUMBERS];
      known.put(name, numbered);
    }
    if (numbered == null || index >= KEPT_NUMBERS) {
      return join(name, index);
    }
    if (numbered[index] == null) {
      numbered[index] = join(name, index);
    }
    return numbered[index];
  }

  private static String join(String name, int index) {
    return name + " (" + (index + 1) + ")";
  }
}
