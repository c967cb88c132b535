package dev.coro.internal.save.jvm;

import dev.coro.internal.save.format.Refusal;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Makes objects without running the constructors of their classes. */
public final class Instances {
  private static final Object[] NO_ARGUMENTS = {};

  private static final ClassValue<Map<List<Class<?>>, Constructor<?>>> MAKERS =
      new ClassValue<>() {
        @Override
        protected Map<List<Class<?>>, Constructor<?>> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  private Instances() {}

  /** An instance whose fields are all 0 or null. */
  public static Object blank(Class<?> type) {
    return make(maker(type, Object.class), NO_ARGUMENTS);
  }

  /**
   * What makes instances of the type by running only a constructor of its superclass {@code base}.
   */
  public static Constructor<?> maker(Class<?> type, Class<?> base, Class<?>... parameters) {
    List<Class<?>> key = new ArrayList<>(Arrays.asList(parameters));
    key.add(base);
    return MAKERS
        .get(type)
        .computeIfAbsent(
            key,
            unused -> {
              try {
                return (Constructor<?>)
                    Unsupported.factory(
                        "newConstructorForSerialization",
                        type,
                        base.getDeclaredConstructor(parameters));
              } catch (NoSuchMethodException e) {
                throw new IllegalArgumentException(e);
              }
            });
  }

  public static Object make(Constructor<?> maker, @Nullable Object... arguments) {
    try {
      return maker.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw Refusal.of(e, Refusal.Reason.INCOMPATIBLE);
    }
  }
}
