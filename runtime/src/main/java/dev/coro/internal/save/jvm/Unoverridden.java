package dev.coro.internal.save.jvm;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Shows a game's subclass of a JDK collection as its superclass, so that no override of it runs.
 */
public final class Unoverridden {
  private static final ClassValue<Map<Method, MethodHandle>> HANDLES =
      new ClassValue<>() {
        @Override
        protected Map<Method, MethodHandle> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  private Unoverridden() {}

  /** The object itself if its class is the JDK's, or else a view of it through the interface. */
  public static Object view(Object object, Class<?> face) {
    if (object.getClass().getClassLoader() == null) {
      return object;
    }
    Class<?> topmost = topmost(object.getClass());
    return Proxy.newProxyInstance(
        Unoverridden.class.getClassLoader(),
        new Class<?>[] {face},
        (proxy, method, arguments) ->
            HANDLES
                .get(topmost)
                .computeIfAbsent(method, unused -> superCall(topmost, method))
                .invoke(object, arguments));
  }

  private static Class<?> topmost(Class<?> type) {
    return Origins.isJdk(type.getSuperclass()) ? type : topmost(type.getSuperclass());
  }

  private static MethodHandle superCall(Class<?> caller, Method method) {
    try {
      Unoverridden.class.getModule().addReads(caller.getModule());
      MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
      return MethodHandles.privateLookupIn(caller, MethodHandles.lookup())
          .findSpecial(caller.getSuperclass(), method.getName(), type, caller)
          .asSpreader(Object[].class, method.getParameterCount());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
