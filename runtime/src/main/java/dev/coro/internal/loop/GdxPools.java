package dev.coro.internal.loop;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reaches libGDX's pools of iterators by reflection, so that the runtime does not depend on libGDX.
 * What it caches on a class names no class of the runtime, whose loader that would keep alive.
 */
final class GdxPools {
  private static final String UTILS = "com.badlogic.gdx.utils.";

  /** The switch {@code Collections.allocateIterators}, if a class can see it. */
  private static final ClassValue<Optional<Field>> VISIBLE =
      new ClassValue<>() {
        @Override
        protected Optional<Field> computeValue(Class<?> type) {
          try {
            return Optional.of(
                Class.forName(UTILS + "Collections", false, type.getClassLoader())
                    .getField("allocateIterators"));
          } catch (ReflectiveOperationException | LinkageError | RuntimeException e) {
            return Optional.empty();
          }
        }
      };

  /** The instance fields that a class has from libGDX's collections, by name. */
  private static final ClassValue<Map<String, Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
          Map<String, Field> fields = new HashMap<>();
          if (type.getSuperclass() != null) {
            fields.putAll(get(type.getSuperclass()));
          }
          if (type.getName().startsWith(UTILS)) {
            for (Field field : type.getDeclaredFields()) {
              if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                fields.put(field.getName(), field);
              }
            }
          }
          return fields;
        }
      };

  private GdxPools() {}

  /** Returns the switch of the libGDX that a class can see, or null. The same ones are equal. */
  static @Nullable Object switchSeenBy(Class<?> type) {
    return type.getClassLoader() == null ? null : VISIBLE.get(type).orElse(null);
  }

  /** Sets a switch, and returns what it was. */
  static boolean set(Object which, boolean allocate) {
    Field field = (Field) which;
    try {
      boolean before = field.getBoolean(null);
      field.setBoolean(null, allocate);
      return before;
    } catch (IllegalAccessException e) {
      throw new LinkageError("coro cannot set " + field, e);
    }
  }

  /**
   * Takes a map's view out of that map's pool, if it is such a view and is there. A map has pairs
   * of fields such as {@code keys1} and {@code keys2}, and makes a new pair if the first is null.
   */
  static void withdraw(Object view) {
    Field owner = FIELDS.get(view.getClass()).get("map");
    if (owner == null) {
      return;
    }
    try {
      Object map = owner.get(view);
      Map<String, Field> fields = FIELDS.get(map.getClass());
      for (String kind : List.of("keys", "values", "entries")) {
        Field first = fields.get(kind + 1);
        Field second = fields.get(kind + 2);
        if (first != null
            && second != null
            && (first.get(map) == view || second.get(map) == view)) {
          first.set(map, null);
          second.set(map, null);
        }
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError("coro cannot reach the pool of " + view.getClass(), e);
    }
  }
}
