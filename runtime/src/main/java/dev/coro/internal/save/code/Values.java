package dev.coro.internal.save.code;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** Converts between the boxes of what a frame holds, and those of what the source declares. */
final class Values {
  /** What a value becomes that is not of the type asked for. */
  static final Object MISFIT = new Object();

  private Values() {}

  /** Returns the value of a local of the type with this letter, given what the frame holds. */
  static @Nullable Object declared(@Nullable Object stored, char type) {
    if (!(stored instanceof Integer value)) {
      return stored;
    }
    return switch (type) {
      case 'Z' -> value != 0;
      case 'C' -> (char) value.intValue();
      case 'B' -> value.byteValue();
      case 'S' -> value.shortValue();
      default -> stored;
    };
  }

  /** Returns what a frame's field holds for a value of a local, or {@link #MISFIT}. */
  static @Nullable Object stored(@Nullable Object value, char type, Class<?> field) {
    Object fitted =
        switch (type) {
          case 'Z' -> fit(value, boolean.class);
          case 'C' -> fit(value, char.class);
          case 'B' -> fit(value, byte.class);
          case 'S' -> fit(value, short.class);
          default -> value;
        };
    if (type == 'Z' && fitted instanceof Boolean flag) {
      return flag ? 1 : 0;
    }
    return fitted == MISFIT ? MISFIT : fit(fitted, field);
  }

  /** Returns a value as a variable of a type has it, widened if need be, or {@link #MISFIT}. */
  static @Nullable Object fit(@Nullable Object value, Class<?> type) {
    if (!type.isPrimitive()) {
      return value == null || type.isInstance(value) ? value : MISFIT;
    }
    if (value == null) {
      return MISFIT;
    }
    if (isCommonBox(value, type)) {
      return value;
    }
    Object variable = Array.newInstance(type, 1);
    try {
      Array.set(variable, 0, value);
    } catch (IllegalArgumentException e) {
      return MISFIT;
    }
    return Array.get(variable, 0);
  }

  private static boolean isCommonBox(Object value, Class<?> type) {
    return (type == int.class && value instanceof Integer)
        || (type == float.class && value instanceof Float)
        || (type == double.class && value instanceof Double)
        || (type == long.class && value instanceof Long);
  }
}
