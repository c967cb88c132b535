package dev.coro.internal.save.builtin;

import dev.coro.internal.save.jvm.Playback;
import dev.coro.internal.save.jvm.Recording;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Output;
import java.lang.invoke.MethodHandle;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads and sets the length of a HashMap's or a HashSet's table, on which the order of its loops
 * depends. No public method shrinks a table, but the hooks for serialization do.
 */
final class Capacities {
  private static final MethodHandle WRITE_MAP = Recording.hookOf(HashMap.class);
  private static final MethodHandle READ_MAP = Playback.hookOf(HashMap.class);
  private static final MethodHandle WRITE_SET = Recording.hookOf(HashSet.class);
  private static final MethodHandle READ_SET = Playback.hookOf(HashSet.class);

  private Capacities() {}

  /** The capacity of a HashMap or a HashSet: a power of two, and at least 2. */
  static int of(Object table) {
    return Math.max(
        2, Recording.of(table instanceof Map ? WRITE_MAP : WRITE_SET, table).firstInt());
  }

  static void write(Object table, Output out) {
    out.writeInt(Integer.numberOfTrailingZeros(of(table)) - 1);
  }

  static int read(Input in) {
    return 2 << in.readIndex(30);
  }

  /** Gives an empty set this capacity. */
  static void setOfSet(Collection<?> set, int capacity) {
    if (of(set) != capacity) {
      Playback.run(READ_SET, set, Map.of(), capacity, capacity / 2);
      set.clear();
    }
  }

  /** Gives an empty map this capacity. {@code plain} is its {@link Unoverridden} view. */
  static void setOfMap(Object map, Map<@Nullable Object, @Nullable Object> plain, int capacity) {
    int now = of(map);
    if (now > capacity) {
      FormerViews.note(map, List.of(plain.keySet(), plain.values(), plain.entrySet()));
      Playback.run(READ_MAP, map, Map.of(), 0, 0);
    }
    if (now != capacity) {
      plain.putAll(new Promise(capacity / 2));
    }
  }

  /** Has no entries, but claims a size, for which {@code putAll} makes room. */
  private static final class Promise extends AbstractMap<Object, Object> {
    private final int size;

    Promise(int size) {
      this.size = size;
    }

    @Override
    public int size() {
      return size;
    }

    @Override
    public Set<Entry<Object, Object>> entrySet() {
      return Set.of();
    }
  }
}
