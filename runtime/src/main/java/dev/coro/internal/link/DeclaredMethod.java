package dev.coro.internal.link;

import dev.coro.internal.named.Declaration;
import dev.coro.internal.named.Overloads;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;

/**
 * A method. Unlike a {@link Method}, it can be had from a class whose other methods name types that
 * cannot be loaded.
 *
 * @param access the flags of JVMS 4.6
 */
public record DeclaredMethod(Class<?> holder, String name, MethodType type, int access)
    implements Declaration, Overloads.Overload {
  static DeclaredMethod of(Method method) {
    return new DeclaredMethod(
        method.getDeclaringClass(),
        method.getName(),
        MethodType.methodType(method.getReturnType(), method.getParameterTypes()),
        method.getModifiers());
  }

  boolean isStatic() {
    return Modifier.isStatic(access);
  }

  @Override
  public List<Class<?>> parameters() {
    return type.parameterList();
  }
}
