package dev.coro.junit.internal;

import dev.coro.Routine;
import dev.coro.internal.link.MethodRoutine;
import java.lang.reflect.Method;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** A test's method, with the receiver and arguments that JUnit has chosen, as a routine. */
final class TestRoutine extends MethodRoutine implements Routine {
  TestRoutine(ReflectiveInvocationContext<Method> call) {
    super(call.getExecutable(), call.getTarget().orElse(null), call.getArguments());
  }
}
