package dev.coro.internal.link;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.StringJoiner;

/**
 * A method. Unlike a {@link Method}, it can be had from a class whose other methods name types that
 * cannot be loaded.
 *
 * @param access the flags of JVMS 4.6
 */
public record DeclaredMethod(Class<?> holder, String name, MethodType type, int access) {
  private static final int BRIDGE = 0x40;
  private static final int SYNTHETIC = 0x1000;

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

  boolean isBridge() {
    return (access & BRIDGE) != 0;
  }

  boolean isSynthetic() {
    return (access & SYNTHETIC) != 0;
  }

  /** Returns its name and parameters, as a message shows them. */
  String describe() {
    StringJoiner text = new StringJoiner(", ", name + "(", ")");
    for (Class<?> parameter : type.parameterArray()) {
      text.add(parameter.getSimpleName());
    }
    return text.toString();
  }
}
