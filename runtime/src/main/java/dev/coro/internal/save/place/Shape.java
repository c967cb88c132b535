package dev.coro.internal.save.place;

import dev.coro.internal.save.jvm.Origins;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The sorts of the JDK's iterators, by what they keep. */
enum Shape {
  /** An index into a list. */
  LIST,
  LINKED_LIST,
  TREE,
  LINKED_TABLE,
  /** A slot of a table whose order a load may change. It fails on a change, or there is none. */
  TABLE,
  /** A slot of a table that may change meanwhile: a concurrent one, or one of enum constants. */
  TOLERANT_TABLE,
  HEAP,
  DEQUE,
  /** An index into a copy of its own. */
  COPY;

  /** By the class in which the iterator's is nested. */
  private static final Map<String, Shape> BY_HOST =
      Map.ofEntries(
          Map.entry("java.util.TreeMap", TREE),
          Map.entry("java.util.LinkedHashMap", LINKED_TABLE),
          Map.entry("java.util.HashMap", TABLE),
          Map.entry("java.util.IdentityHashMap", TABLE),
          Map.entry("java.util.ImmutableCollections", TABLE),
          Map.entry("java.util.AbstractMap", TABLE),
          Map.entry("java.util.Collections", TABLE),
          Map.entry("java.util.concurrent.ConcurrentHashMap", TOLERANT_TABLE),
          Map.entry("java.util.EnumMap", TOLERANT_TABLE),
          Map.entry("java.util.RegularEnumSet", TOLERANT_TABLE),
          Map.entry("java.util.JumboEnumSet", TOLERANT_TABLE),
          Map.entry("java.util.PriorityQueue", HEAP),
          Map.entry("java.util.ArrayDeque", DEQUE));

  /** The shape of a collection's iterators, or null if it is not a built-in one. */
  static @Nullable Shape of(Collection<?> source) {
    Collection<?> base = Sources.base(source);
    if (base instanceof CopyOnWriteArrayList) {
      return COPY;
    }
    if (base instanceof List) {
      return base instanceof LinkedList ? LINKED_LIST : LIST;
    }
    return Origins.isJdk(base.getClass())
        ? BY_HOST.get(base.iterator().getClass().getNestHost().getName())
        : null;
  }
}
