package dev.coro.internal.link;

import dev.coro.internal.define.TypedClass;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.DeferredCall;
import dev.coro.internal.frame.Renaming;
import dev.coro.internal.link.BootstrapArguments.OfCall;
import dev.coro.internal.link.BootstrapArguments.OfDefer;
import dev.coro.internal.link.BootstrapArguments.OfFrame;
import dev.coro.internal.link.BootstrapArguments.OfFunction;
import dev.coro.internal.link.BootstrapArguments.OfLoadable;
import dev.coro.internal.link.BootstrapArguments.OfTyped;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/**
 * The bootstrap methods of woven classes: the one seam through which they are linked.
 *
 * <p>All have the type of {@code altMetafactory}, which the JDK calls without generating an
 * adapter. {@link BootstrapArguments} has their static arguments.
 */
public final class Bootstraps {
  /** A twin that takes its operands as an array. */
  private record Spread(MethodHandle twin) implements DeferredCall.Target {
    @Override
    public @Nullable Object call(Object[] operands) throws Throwable {
      return (Object) twin.invokeExact(operands);
    }
  }

  private Bootstraps() {}

  /**
   * Links a call that may wait. The site has the call's operands, and then a twin's further ones.
   */
  public static CallSite call(Lookup caller, String name, MethodType site, Object... arguments)
      throws Throwable {
    OfCall call = OfCall.of(checked(arguments, caller));
    Class<?> owner = (Class<?>) call.owner();
    MethodType type = Signatures.typeOf(call.type(), caller);
    MethodHandle original;
    try {
      original =
          switch (call.kind()) {
            case MethodHandleInfo.REF_invokeStatic -> caller.findStatic(owner, name, type);
            case MethodHandleInfo.REF_invokeSpecial ->
                caller.findSpecial(owner, name, type, caller.lookupClass());
            default -> caller.findVirtual(owner, name, type);
          };
    } catch (ReflectiveOperationException e) {
      // Fail as the instruction would have.
      if (e.getCause() instanceof NoSuchMethodError missing) {
        throw Renaming.noSuchMethod(String.valueOf(missing.getMessage()), caller.lookupClass());
      }
      throw e.getCause() instanceof LinkageError cause
          ? cause
          : new IllegalAccessError(e.getMessage()).initCause(e);
    }
    return Calls.link(caller, call.kind(), owner, original, site);
  }

  /** Links the question whether a call can be linked at all: see {@link Signatures}. */
  public static CallSite loadable(Lookup host, String name, MethodType site, Object... arguments) {
    OfLoadable classes = OfLoadable.of(checked(arguments, host));
    return new ConstantCallSite(
        MethodHandles.constant(boolean.class, Signatures.areLoadable(classes.descriptors(), host)));
  }

  /** Links a twin to the method {@code enter} of its frame class, which this defines if need be. */
  public static CallSite frame(Lookup host, String name, MethodType site, Object... arguments)
      throws ReflectiveOperationException {
    return new ConstantCallSite(Definitions.frame(host, OfFrame.of(checked(arguments, host))));
  }

  /**
   * Links a lambda or method reference. A site and its copy in the twin share their class, and
   * their instance if they capture nothing.
   */
  public static CallSite function(Lookup host, String name, MethodType site, Object... arguments)
      throws Throwable {
    OfFunction function = OfFunction.of(checked(arguments, host));
    return Definitions.function(host, name, site, function);
  }

  /**
   * Links a lambda that cannot wait as the JDK does, and notes its site so that it can be saved.
   */
  public static CallSite noted(Lookup host, String name, MethodType site, Object... arguments)
      throws Throwable {
    return Definitions.noted(host, name, site, OfFunction.of(checked(arguments, host)));
  }

  /** Links one entry of a class's {@link Contract#TABLE}. */
  public static CallSite entry(Lookup host, String name, MethodType site, Object... arguments) {
    TableEntry entry = new TableEntry(host, name, checked(arguments, host));
    return new ConstantCallSite(MethodHandles.constant(Object.class, entry));
  }

  /**
   * Links the step that gives an erased value its inaccessible type back: see {@link TypedClass}.
   */
  public static CallSite typed(Lookup host, String name, MethodType site, Object... arguments)
      throws ReflectiveOperationException {
    return new ConstantCallSite(Definitions.wrapper(host, OfTyped.of(checked(arguments, host))));
  }

  /**
   * Links a twin to a {@link DeferredCall} of itself. The site has its operands and the carrier.
   */
  public static CallSite defer(Lookup host, String name, MethodType site, Object... arguments) {
    OfDefer deferred = OfDefer.of(checked(arguments, host));
    int operands = site.parameterCount() - 1;
    MethodHandle twin =
        MethodHandles.insertArguments(
            Twins.own(host, name, deferred.type(), deferred.isStatic()), operands + 1, null, 0);
    char result = twin.type().returnType().descriptorString().charAt(0);
    twin =
        twin.asSpreader(Object[].class, operands + 1)
            .asType(MethodType.methodType(Object.class, Object[].class));
    MethodHandle push =
        Calls.own(
            DeferredCall.class,
            "push",
            MethodType.methodType(
                void.class, DeferredCall.Target.class, char.class, Object[].class));
    return new ConstantCallSite(
        MethodHandles.insertArguments(push, 0, new Spread(twin), result)
            .asCollector(Object[].class, operands + 1)
            .asType(site));
  }

  /** Returns the arguments, unless they are of a version that this runtime cannot read. */
  private static Object[] checked(Object[] arguments, Lookup host) {
    Contract.require(BootstrapArguments.version(arguments), host.lookupClass());
    return arguments;
  }
}
