package dev.coro.internal.save.jvm;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Field;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a boolean or a reference from a field in the serialized form of a JDK class. Those forms
 * are specified, so the names hold. From JDK 24, which warns of Unsafe, the JDK has a hook for
 * this.
 */
public final class SerialField {
  private final Class<?> owner;
  private final String name;
  private volatile @Nullable Function<Object, @Nullable Object> reader;

  public SerialField(Class<?> owner, String name) {
    this.owner = owner;
    this.name = name;
  }

  public @Nullable Object get(Object object) {
    Function<Object, @Nullable Object> known = reader;
    if (known == null) {
      known = Runtime.version().feature() >= 24 ? byHook() : byOffset();
      reader = known;
    }
    return known.apply(owner.cast(object));
  }

  /** The values that a serializable lambda has captured. */
  public static List<Object> captures(Object lambda) {
    try {
      MethodHandle replace =
          (MethodHandle) Unsupported.factory("writeReplaceForSerialization", lambda.getClass());
      SerializedLambda form = (SerializedLambda) replace.invoke(lambda);
      return IntStream.range(0, form.getCapturedArgCount()).mapToObj(form::getCapturedArg).toList();
    } catch (Throwable e) {
      throw Unsupported.unchecked(e);
    }
  }

  private Function<Object, @Nullable Object> byHook() {
    MethodHandle hook =
        (MethodHandle) Unsupported.factory("defaultWriteObjectForSerialization", owner);
    return object -> Recording.of(hook, object).field(name);
  }

  private Function<Object, @Nullable Object> byOffset() {
    try {
      Field field = owner.getDeclaredField(name);
      Long offset =
          (Long) Unsupported.unsafe("objectFieldOffset", long.class, Field.class).invoke(field);
      MethodHandle getter =
          field.getType() == boolean.class
              ? Unsupported.unsafe("getBoolean", boolean.class, Object.class, long.class)
              : Unsupported.unsafe("getObject", Object.class, Object.class, long.class);
      return object -> Unsupported.call(getter, object, offset);
    } catch (Throwable e) {
      throw Unsupported.unchecked(e);
    }
  }
}
