package dev.coro;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.named.MethodSwitch;
import dev.coro.internal.platform.Platform;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gets from a routine to its twin. Lambdas for the two interfaces are always woven into function
 * objects, which lead there. Any other implementation gets an adapter, which makes a linked call.
 */
final class Routines {
  private Routines() {}

  static FunctionObject.OfRun bodyOf(Routine routine) {
    return routine instanceof FunctionObject.OfRun body ? body : new RunAdapter(routine);
  }

  static FunctionObject bodyOf(ValueRoutine<?> routine) {
    return routine instanceof FunctionObject.OfCall body ? body : new CallAdapter(routine);
  }

  /** Returns the routine that calls a behaviour's method, which its name and arguments choose. */
  static FunctionObject.OfRun named(
      Behaviour behaviour, String name, List<@Nullable Object> arguments) {
    Objects.requireNonNull(name, "methodName");
    if (Platform.isLinked()) {
      return (FunctionObject.OfRun) MethodSwitch.find(behaviour, name, arguments);
    }
    return NamedMethod.find(behaviour, name, arguments);
  }

  /** Returns the default name of a coroutine that runs a method of an object. */
  static String name(Object routine, String method) {
    if (routine instanceof FunctionObject function) {
      return FunctionObject.targetOf(function);
    }
    String type = routine.getClass().getName();
    return type.substring(type.lastIndexOf('.') + 1) + "." + method;
  }

  static final class RunAdapter extends FunctionObject.OfRun {
    final Routine routine;

    RunAdapter(Routine routine) {
      super(name(routine, "run"));
      this.routine = routine;
    }

    @Override
    public void run(Carrier carrier, @Nullable Frame frame, int depth) throws Exception {
      enter(routine, carrier, null, depth);
    }

    @Twinned
    private static void enter(Routine routine) throws Exception {
      routine.run();
    }

    @SuppressWarnings("UnusedVariable") // see Twinned
    private static void enter(Routine routine, Carrier carrier, @Nullable Frame frame, int depth)
        throws Exception {
      enter(routine);
    }
  }

  private static final class CallAdapter extends FunctionObject.OfCall {
    private final ValueRoutine<?> routine;

    CallAdapter(ValueRoutine<?> routine) {
      super(name(routine, "call"));
      this.routine = routine;
    }

    @Override
    public @Nullable Object call(Carrier carrier, @Nullable Frame frame, int depth)
        throws Exception {
      return enter(routine, carrier, null, depth);
    }

    @Twinned
    private static @Nullable Object enter(ValueRoutine<?> routine) throws Exception {
      return routine.call();
    }

    @SuppressWarnings("UnusedVariable") // see Twinned
    private static @Nullable Object enter(
        ValueRoutine<?> routine, Carrier carrier, @Nullable Frame frame, int depth)
        throws Exception {
      return enter(routine);
    }
  }
}
