package dev.coro.junit.internal;

import dev.coro.Routine;
import dev.coro.internal.link.MethodRoutine;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** A test's method, with the receiver and arguments that JUnit has chosen, as a routine. */
final class TestRoutine extends MethodRoutine implements Routine {
  final Method method;
  final List<?> arguments;

  private TestRoutine(Method method, @Nullable Object receiver, List<?> arguments) {
    super(method, receiver, arguments);
    this.method = method;
    this.arguments = arguments;
  }

  /** Takes the override that reflection would run, as a factory may have made a subclass. */
  static TestRoutine of(ReflectiveInvocationContext<Method> call) throws NoSuchMethodException {
    Object receiver = call.getTarget().orElse(null);
    Method method = call.getExecutable();
    if (receiver != null && isVirtual(method)) {
      method =
          Modifier.isPublic(method.getModifiers())
              ? receiver.getClass().getMethod(method.getName(), method.getParameterTypes())
              : select(method, receiver.getClass());
    }
    return new TestRoutine(method, receiver, call.getArguments());
  }

  private static Method select(Method declared, Class<?> type) {
    if (type == declared.getDeclaringClass()) {
      return declared;
    }
    Method inherited = select(declared, type.getSuperclass());
    return Arrays.stream(type.getDeclaredMethods())
        .filter(method -> overrides(method, inherited))
        .findFirst()
        .orElse(inherited);
  }

  private static boolean overrides(Method method, Method inherited) {
    return isVirtual(method)
        && method.getName().equals(inherited.getName())
        && method.getReturnType() == inherited.getReturnType()
        && Arrays.equals(method.getParameterTypes(), inherited.getParameterTypes())
        && ((inherited.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
            || method
                .getDeclaringClass()
                .getPackage()
                .equals(inherited.getDeclaringClass().getPackage()));
  }

  private static boolean isVirtual(Method method) {
    return (method.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE)) == 0;
  }
}
