package dev.coro;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.FunctionObject;
import org.jspecify.annotations.Nullable;

/** Gets from a routine to its twin. A body is a routine in the form that {@link #enter} takes. */
@SuppressWarnings("UnnecessaryMethodReference")
final class Bodies {
  private Bodies() {}

  // Lambdas for the two interfaces are always woven into function objects. So is a reference made
  // here, which reaches the twin of any other implementation through an ordinary linked call.
  static Object of(Routine routine) {
    return routine instanceof FunctionObject.OfRun ? routine : (Routine) routine::run;
  }

  static <T extends @Nullable Object> Object ofValue(ValueRoutine<T> routine) {
    return routine instanceof FunctionObject.OfCall ? routine : (ValueRoutine<T>) routine::call;
  }

  static @Nullable Object enter(Object body, Carrier carrier) throws Throwable {
    if (body instanceof FunctionObject.OfRun routine) {
      routine.run(carrier, null, 0);
      return null;
    }
    if (body instanceof FunctionObject.OfCall routine) {
      return routine.call(carrier, null, 0);
    }
    // The runtime is not woven. The first wait will say so.
    if (body instanceof Routine routine) {
      routine.run();
      return null;
    }
    return ((ValueRoutine<?>) body).call();
  }

  /** Returns the default name of a routine's coroutine. */
  static String name(Object routine, String method) {
    if (routine instanceof FunctionObject function) {
      return FunctionObject.targetOf(function);
    }
    String type = routine.getClass().getName();
    return type.substring(type.lastIndexOf('.') + 1) + "." + method;
  }
}
