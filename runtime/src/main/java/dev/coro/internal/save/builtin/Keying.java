package dev.coro.internal.save.builtin;

import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How a container finds what it holds, which says what must be checked when it is filled. */
enum Keying {
  /** It does not look at its elements. */
  NONE,
  /** By hash code, in an order that does not depend on the table's capacity, or is not promised. */
  HASH,
  /** By hash code, in an order that the capacity decides. */
  HASH_AND_CAPACITY,
  /** By comparing, or by identity. */
  OTHER;

  Kind.Stage stage() {
    return this == NONE ? Kind.Stage.PLAIN : Kind.Stage.KEYED;
  }

  @Nullable Object[] readKeys(Input in, int count) {
    return this == HASH || this == HASH_AND_CAPACITY ? in.keys(count) : in.refs(count);
  }

  /** Reads the capacity, if there is one, and else gives 0. */
  int readCapacity(Input in) {
    return this == HASH_AND_CAPACITY ? Capacities.read(in) : 0;
  }

  int capacityOf(Object container) {
    return this == HASH_AND_CAPACITY ? Capacities.of(container) : 0;
  }

  /**
   * Whether each key is found. A string, a box or an enum constant cannot have changed its hash.
   */
  boolean findsAll(@Nullable Object[] keys, Predicate<@Nullable Object> contains) {
    for (Object key : keys) {
      boolean fixed =
          key == null
              || (this != OTHER && (Primitives.isValue(key.getClass()) || key instanceof Enum<?>));
      if (!fixed && !contains.test(key)) {
        return false;
      }
    }
    return true;
  }

  /** Whether two arrays hold the very same objects. */
  static boolean same(@Nullable Object[] one, @Nullable Object[] other) {
    return Arrays.equals(one, other, (a, b) -> a == b ? 0 : 1);
  }

  /** What to restore in place of remembered elements. */
  static @Nullable Object[] translate(
      @Nullable Object[] elements, UnaryOperator<@Nullable Object> current) {
    @Nullable Object[] result = new Object[elements.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = current.apply(elements[i]);
    }
    return result;
  }
}
