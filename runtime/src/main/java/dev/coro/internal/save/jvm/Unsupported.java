package dev.coro.internal.save.jvm;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Objects;

/**
 * The module jdk.unsupported, which the JDK keeps for libraries that serialize. It is reached by
 * reflection, so that a program which never saves does not need it.
 */
final class Unsupported {
  private Unsupported() {}

  /** Calls a method of {@code sun.reflect.ReflectionFactory}, whose result must not be null. */
  static Object factory(String method, Object... arguments) {
    try {
      Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
      Class<?>[] types = Arrays.stream(arguments).map(Object::getClass).toArray(Class<?>[]::new);
      Object instance = factory.getMethod("getReflectionFactory").invoke(null);
      return Objects.requireNonNull(
          factory.getMethod(method, types).invoke(instance, arguments), method);
    } catch (ReflectiveOperationException e) {
      throw missing(e);
    }
  }

  /** A method of {@code sun.misc.Unsafe}. Only for JDKs that have it, and do not warn of it. */
  static MethodHandle unsafe(String method, Class<?> result, Class<?>... parameters) {
    try {
      Class<?> unsafe = Class.forName("sun.misc.Unsafe");
      Field instance = unsafe.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      return MethodHandles.publicLookup()
          .findVirtual(unsafe, method, MethodType.methodType(result, parameters))
          .bindTo(instance.get(null));
    } catch (ReflectiveOperationException e) {
      throw missing(e);
    }
  }

  /** Calls a handle that throws no checked exception. */
  static Object call(MethodHandle handle, Object first, Object second) {
    try {
      return handle.invoke(first, second);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    return failure instanceof RuntimeException unchecked
        ? unchecked
        : new IllegalStateException(failure);
  }

  private static IllegalStateException missing(ReflectiveOperationException cause) {
    return new IllegalStateException(
        "saving needs the module jdk.unsupported. Add it with --add-modules", cause);
  }
}
