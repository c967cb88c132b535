package dev.coro.internal.link;

import dev.coro.internal.define.Callee;
import dev.coro.internal.define.FrameClass;
import dev.coro.internal.define.HiddenFunctions;
import dev.coro.internal.define.TypedClass;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.FrameLayout;
import dev.coro.internal.link.BootstrapArguments.OfCall;
import dev.coro.internal.link.BootstrapArguments.OfFrame;
import dev.coro.internal.link.BootstrapArguments.OfFunction;
import dev.coro.internal.link.BootstrapArguments.OfTyped;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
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

  /** The keys of those sites by the class that each makes, as far as a save has asked. */
  private final Map<Class<?>, List<Object>> keys = new ConcurrentHashMap<>();

  private Definitions() {}

  /** Returns the method {@code enter} of a twin's frame class. */
  static MethodHandle frame(Lookup host, OfFrame frame) throws ReflectiveOperationException {
    Map<Long, FrameClass.Defined> frames = OF_HOST.get(host.lookupClass()).frames;
    FrameLayout layout =
        new FrameLayout(
            host.lookupClass(),
            Contract.isRuntime(host.lookupClass()),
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

  static boolean hasFrames(Class<?> host) {
    return !OF_HOST.get(host).frames.isEmpty();
  }

  /** Returns the site that makes the function objects of a lambda or method reference. */
  static CallSite function(Lookup host, String name, MethodType site, OfFunction function)
      throws Throwable {
    List<Object> key = key(host, name, site, function);
    CallSite known = OF_HOST.get(host.lookupClass()).functions.get(key);
    if (known != null) {
      return known;
    }
    Mocks.lookFrom(host);
    MethodHandle factory =
        HiddenFunctions.define(
            host,
            name,
            site,
            function.metafactory(),
            routesOf(host, (MethodHandle) function.metafactory().get(1)));
    if (site.parameterCount() == 0) {
      factory = MethodHandles.constant(site.returnType(), factory.invokeWithArguments());
    }
    return share(host, key, new ConstantCallSite(factory));
  }

  /** As {@link #function}, for one that the JDK makes. */
  static CallSite noted(Lookup host, String name, MethodType site, OfFunction function)
      throws Throwable {
    List<Object> key = key(host, name, site, function);
    CallSite known = OF_HOST.get(host.lookupClass()).functions.get(key);
    if (known != null) {
      return known;
    }
    List<Object> arguments = new ArrayList<>(function.metafactory());
    if (arguments.size() == 3) {
      arguments.add(0); // no flags
    }
    return share(
        host, key, LambdaMetafactory.altMetafactory(host, name, site, arguments.toArray()));
  }

  /** Returns a site's number, and then all that it asks for. */
  static List<Object> key(Lookup host, String name, MethodType site, OfFunction function) {
    List<Object> key = new ArrayList<>(List.of(function.number(), name, site));
    for (Object argument : function.metafactory()) {
      if (argument instanceof MethodHandle handle) {
        MethodHandleInfo target = host.revealDirect(handle);
        key.addAll(
            List.of(
                target.getReferenceKind(),
                target.getDeclaringClass(),
                target.getName(),
                target.getMethodType()));
      } else {
        key.add(argument);
      }
    }
    return key;
  }

  /**
   * Returns the key of the site that makes objects of a class, or null. Only an object tells what
   * class a site has, so this makes one of each, which costs a program nothing until it saves.
   */
  static @Nullable List<Object> keyOf(Class<?> host, Class<?> lambda) throws Throwable {
    Definitions defined = OF_HOST.get(host);
    if (!defined.keys.containsKey(lambda)) {
      for (Map.Entry<List<Object>, CallSite> site : defined.functions.entrySet()) {
        List<@Nullable Object> zeros = new ArrayList<>();
        for (Class<?> captured : site.getValue().type().parameterList()) {
          zeros.add(Array.get(Array.newInstance(captured, 1), 0));
        }
        Object sample = site.getValue().getTarget().invokeWithArguments(zeros);
        defined.keys.put(sample.getClass(), site.getKey());
      }
    }
    return defined.keys.get(lambda);
  }

  private static CallSite share(Lookup host, List<Object> key, CallSite made) {
    CallSite earlier = OF_HOST.get(host.lookupClass()).functions.putIfAbsent(key, made);
    return Objects.requireNonNullElse(earlier, made);
  }

  private static HiddenFunctions.Routes routesOf(Lookup host, MethodHandle original) {
    MethodHandleInfo target = host.revealDirect(original);
    Class<?> holder = target.getDeclaringClass();
    int kind = target.getReferenceKind();
    if (holder == host.lookupClass() && Modifier.isPrivate(target.getModifiers())) {
      return new HiddenFunctions.Routes(Twins.of(target, host) != null, null, null);
    }
    if (holder == host.lookupClass() && kind == MethodHandleInfo.REF_invokeVirtual) {
      OfCall call = new OfCall(kind, holder, target.getMethodType());
      Callee.Site site =
          new Callee.Site(
              Bootstraps.class, call.bootstrap(), List.of(call.withVersion(Contract.VERSION)));
      return new HiddenFunctions.Routes(Twins.of(target, host) != null, site, null);
    }
    MethodType type = Contract.twinType(original.type());
    CallSite linked = Calls.link(host, kind, holder, original.asFixedArity(), type);
    return new HiddenFunctions.Routes(false, null, linked.dynamicInvoker());
  }
}
