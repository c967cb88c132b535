package dev.coro.internal.save.jvm;

import dev.coro.internal.save.format.Primitives;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells what can change behind a static final field. */
public final class FinalValues {
  private static final Class<?> AS_LIST = Arrays.asList().getClass();
  private static final SerialField ARRAY = new SerialField(AS_LIST, "a");

  private FinalValues() {}

  /**
   * The object in an accessible field, or the array behind it if it is from {@code Arrays.asList}.
   */
  public static @Nullable Object contentOf(Field field) {
    Object value = Layout.get(field, null);
    return value != null && AS_LIST.isInstance(value) ? ARRAY.get(value) : value;
  }

  /**
   * Whether the fields of a class show that its objects never change, nor anything that they hold.
   */
  public static boolean isImmutable(Class<?> type) {
    return isImmutable(type, new HashSet<>());
  }

  private static boolean isImmutable(Class<?> type, Set<Class<?>> seen) {
    if (type.isPrimitive() || Primitives.isValue(type) || type.isEnum() || !seen.add(type)) {
      return true;
    }
    for (Class<?> layer = type; layer != null; layer = layer.getSuperclass()) {
      for (Field field : Layout.declared(layer, false)) {
        Class<?> held = field.getType();
        boolean exact = held.isEnum() || Modifier.isFinal(held.getModifiers());
        if (!Layout.isFinal(field) || !exact || !isImmutable(held, seen)) {
          return false;
        }
      }
    }
    return !type.isArray();
  }
}
