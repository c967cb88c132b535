package dev.coro.internal.save.jvm;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells where an object's hash code comes from. */
public final class IdentityHashes {
  private static final ClassValue<Method> HASH_CODE =
      new ClassValue<>() {
        @Override
        protected Method computeValue(Class<?> type) {
          try {
            return type.getMethod("hashCode");
          } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(e);
          }
        }
      };

  private IdentityHashes() {}

  /** Whether a class has the JDK's {@code hashCode}, or the one that is generated for a record. */
  public static boolean isStandard(Class<?> type) {
    Method method = HASH_CODE.get(type);
    return type.isRecord()
        ? Modifier.isFinal(method.getModifiers())
        : Origins.isJdk(method.getDeclaringClass());
  }

  /** Whether a key's hash is known to depend on an identity, so that it differs in another JVM. */
  public static boolean isIn(@Nullable Object key) {
    if (key == null || !isStandard(key.getClass())) {
      return false;
    }
    Class<?> declarer = HASH_CODE.get(key.getClass()).getDeclaringClass();
    if (declarer == Object.class || declarer == Enum.class) {
      return true;
    }
    Stream<?> parts = Stream.empty();
    if (key instanceof Record) {
      parts =
          Arrays.stream(Layout.of(key.getClass()).references).map(field -> Layout.get(field, key));
    } else if (key instanceof Collection<?> elements) {
      parts = elements.stream();
    } else if (key instanceof Map<?, ?> map) {
      parts = map.entrySet().stream();
    } else if (key instanceof Map.Entry<?, ?> entry) {
      parts = Stream.of(entry.getKey(), entry.getValue());
    } else if (key instanceof Optional<?> optional) {
      parts = optional.stream();
    }
    return parts.anyMatch(IdentityHashes::isIn);
  }
}
