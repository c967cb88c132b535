package dev.coro.internal.link;

import dev.coro.internal.define.FrameClass;
import dev.coro.internal.define.FunctionClass;
import dev.coro.internal.define.FunctionShape;
import dev.coro.internal.define.TypedClass;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.FrameLayout;
import dev.coro.internal.link.BootstrapArguments.OfFrame;
import dev.coro.internal.link.BootstrapArguments.OfTyped;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The classes that have been defined beside one host, for its sites to share.
 *
 * <p>Defining runs the program's class loaders and static initializers, which may link further
 * sites or wait for other threads. So no lock is held meanwhile: threads race, and the first wins.
 */
final class Definitions {
  private static final ClassValue<Definitions> OF_HOST =
      new ClassValue<>() {
        @Override
        protected Definitions computeValue(Class<?> host) {
          return new Definitions();
        }
      };

  private final Map<Long, FrameClass.Defined> frames = new ConcurrentHashMap<>();
  private final Map<Long, MethodHandle> wrappers = new ConcurrentHashMap<>();

  /** By all that a site asks for, since after a hot swap its number can be another site's. */
  private final Map<List<Object>, CallSite> functions = new ConcurrentHashMap<>();

  private Definitions() {}

  /** Returns the method {@code enter} of a twin's frame class. */
  static MethodHandle frame(Lookup host, OfFrame frame) throws ReflectiveOperationException {
    Map<Long, FrameClass.Defined> frames = OF_HOST.get(host.lookupClass()).frames;
    FrameLayout layout =
        new FrameLayout(
            host.lookupClass(),
            frame.method(),
            frame.sourceFile(),
            frame.lines(),
            frame.guarded(),
            frame.variables());
    FrameClass.Defined defined = frames.get(frame.hash());
    if (defined == null) {
      MethodHandle twin = Twins.own(host, frame.method(), frame.type(), frame.receiver() < 0);
      if (frame.type() instanceof String) {
        twin = twin.asType(twin.type().erase());
      }
      defined =
          FrameClass.define(host, frame.hash(), layout, twin, frame.receiver(), frame.groups());
      frames.put(frame.hash(), defined);
    }
    defined.layout().moveTo(layout);
    return defined.enter();
  }

  /** Returns the handle that wraps a value in a {@link TypedClass}. */
  static MethodHandle wrapper(Lookup host, OfTyped typed) throws ReflectiveOperationException {
    Map<Long, MethodHandle> wrappers = OF_HOST.get(host.lookupClass()).wrappers;
    MethodHandle wrap = wrappers.get(typed.hash());
    if (wrap == null) {
      wrap = TypedClass.define(host, typed.hash(), Signatures.load(typed.descriptor(), host));
      wrappers.put(typed.hash(), wrap);
    }
    return wrap;
  }

  /** Returns the site that makes the function objects of a lambda or method reference. */
  static CallSite function(Lookup host, int number, FunctionShape shape) throws Throwable {
    Map<List<Object>, CallSite> functions = OF_HOST.get(host.lookupClass()).functions;
    MethodType site = shape.factory();
    List<Object> key =
        List.of(
            number,
            shape.name(),
            site,
            shape.instantiated(),
            shape.interfaces(),
            shape.targetInfo().toString());
    CallSite known = functions.get(key);
    if (known != null) {
      return known;
    }
    MethodHandle factory = FunctionClass.define(host, shape, twinOf(host, shape));
    if (site.parameterCount() == 0) {
      factory = MethodHandles.constant(site.returnType(), factory.invokeWithArguments());
    }
    CallSite made = new ConstantCallSite(factory);
    return Objects.requireNonNullElse(functions.putIfAbsent(key, made), made);
  }

  private static @Nullable MethodHandle twinOf(Lookup host, FunctionShape shape) {
    MethodHandleInfo target = shape.targetInfo();
    if (FunctionClass.isDirect(host.lookupClass(), shape)) {
      return Twins.of(target, host);
    }
    MethodType site = Contract.twinType(shape.target().type());
    return Calls.link(
            host, target.getReferenceKind(), target.getDeclaringClass(), shape.target(), site)
        .dynamicInvoker();
  }
}
