package dev.coro.internal.link;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.Frame;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;

/** Links a call in a twin to the twin of the method that the JVM would run, or else that method. */
final class Calls {
  private Calls() {}

  /**
   * Links one call.
   *
   * @param kind a reference kind of {@link MethodHandleInfo}
   * @param site the type of the original's handle, perhaps partly erased, and a carrier and a frame
   */
  static CallSite link(
      Lookup caller, int kind, Class<?> owner, MethodHandle original, MethodType site) {
    MethodHandleInfo resolved = Members.reveal(original, owner, caller);
    if (resolved == null) {
      return new ConstantCallSite(ignoringCarrier(original).asType(site));
    }
    boolean isStatic = kind == MethodHandleInfo.REF_invokeStatic;
    if (isStatic && Contract.isRuntime(resolved.getDeclaringClass())) {
      MethodHandle twin = Twins.of(resolved, caller);
      return new ConstantCallSite((twin == null ? ignoringCarrier(original) : twin).asType(site));
    }
    if (isStatic) {
      return Mocks.watch(
          new StaticSite(site, original, resolved, Twins.of(resolved, caller)), caller);
    }
    return Mocks.watch(
        new InstanceSite(
            site, original, resolved, kind == MethodHandleInfo.REF_invokeSpecial, caller),
        caller);
  }

  /** Gives a method's handle the type that its twin has. */
  static MethodHandle ignoringCarrier(MethodHandle original) {
    return MethodHandles.dropArguments(
        original.asFixedArity(),
        original.type().parameterCount(),
        Carrier.class,
        Frame.class,
        int.class);
  }

  /** Finds a static method of the runtime. */
  static MethodHandle own(Class<?> holder, String name, MethodType type) {
    try {
      return MethodHandles.lookup().findStatic(holder, name, type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the coro runtime is incomplete", e);
    }
  }
}
