package dev.coro.internal.link;

import dev.coro.internal.define.FrameClass;
import dev.coro.internal.define.FunctionClass;
import dev.coro.internal.define.FunctionShape;
import dev.coro.internal.define.TypedClass;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.DeferredCall;
import dev.coro.internal.frame.FrameLayout;
import dev.coro.internal.frame.FrameLayout.Variable;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The bootstrap methods of woven classes: the one seam through which they are linked.
 *
 * <p>All have the type of {@code altMetafactory}, which the JDK calls without generating an
 * adapter. The first static argument is always the contract's version. Where one is a method's
 * <i>type</i>, it is a {@link MethodType}, or a descriptor if that names an inaccessible class.
 */
public final class Bootstraps {
  /** What has been defined beside each host. It is also the lock for defining more. */
  private static final ClassValue<Map<Object, Object>> DEFINED =
      new ClassValue<>() {
        @Override
        protected Map<Object, Object> computeValue(Class<?> host) {
          return new HashMap<>();
        }
      };

  private record Entrance(FrameLayout layout, MethodHandle enter) {}

  private Bootstraps() {}

  /**
   * Links a call that may wait. The site has the call's operands, and then a twin's further ones.
   *
   * @param arguments version, reference kind, owner, type
   */
  public static CallSite call(Lookup caller, String name, MethodType site, Object... arguments)
      throws Throwable {
    Contract.require((Integer) arguments[0], caller.lookupClass());
    int kind = (Integer) arguments[1];
    Class<?> owner = (Class<?>) arguments[2];
    MethodType type = typeOf(arguments[3], caller);
    MethodHandle original;
    try {
      original =
          switch (kind) {
            case MethodHandleInfo.REF_invokeStatic -> caller.findStatic(owner, name, type);
            case MethodHandleInfo.REF_invokeSpecial ->
                caller.findSpecial(owner, name, type, caller.lookupClass());
            default -> caller.findVirtual(owner, name, type);
          };
    } catch (ReflectiveOperationException e) {
      // Fail as the instruction would have.
      throw e.getCause() instanceof LinkageError cause
          ? cause
          : new IllegalAccessError(e.getMessage()).initCause(e);
    }
    return Calls.link(caller, kind, owner, original, site);
  }

  /**
   * Links a twin to the method {@code enter} of its frame class, which this defines if need be.
   *
   * @param arguments version, hash, method name, type, index of the receiver's variable or -1,
   *     source file, lines, guarded waits, groups, and then each variable's descriptor, usage and
   *     names
   */
  public static CallSite frame(Lookup host, String name, MethodType site, Object... arguments)
      throws ReflectiveOperationException {
    Class<?> hostClass = host.lookupClass();
    Contract.require((Integer) arguments[0], hostClass);
    List<Variable> variables = new ArrayList<>();
    for (int i = 9; i < arguments.length; i += 3) {
      variables.add(
          new Variable(
              (String) arguments[i], (String) arguments[i + 1], (String) arguments[i + 2]));
    }
    FrameLayout layout =
        new FrameLayout(
            hostClass,
            (String) arguments[2],
            (String) arguments[5],
            (String) arguments[6],
            (String) arguments[7],
            variables);
    Long hash = (Long) arguments[1];
    Map<Object, Object> defined = DEFINED.get(hostClass);
    synchronized (defined) {
      if (defined.get(hash) instanceof Entrance known) {
        known.layout().moveTo(layout);
        return new ConstantCallSite(known.enter());
      }
      int receiver = (Integer) arguments[4];
      MethodHandle twin = ownTwin(host, layout.method(), arguments[3], receiver < 0);
      if (arguments[3] instanceof String) {
        twin = twin.asType(twin.type().erase());
      }
      MethodHandle enter =
          FrameClass.define(host, hash, layout, twin, receiver, (String) arguments[8]);
      defined.put(hash, new Entrance(layout, enter));
      return new ConstantCallSite(enter);
    }
  }

  /**
   * Links a lambda or method reference. A site and its copy in the twin share their class, and
   * their instance if they capture nothing.
   *
   * @param arguments version, the site's number in its class, and those of {@link
   *     LambdaMetafactory}
   */
  public static CallSite function(Lookup host, String name, MethodType site, Object... arguments)
      throws Throwable {
    Contract.require((Integer) arguments[0], host.lookupClass());
    FunctionShape shape =
        FunctionShape.of(host, name, site, Arrays.asList(arguments).subList(2, arguments.length));
    MethodHandleInfo target = shape.targetInfo();
    // After a hot swap, the same number can be another site.
    Object key =
        List.of(
            arguments[1], name, site, shape.instantiated(), shape.interfaces(), target.toString());
    Map<Object, Object> defined = DEFINED.get(host.lookupClass());
    synchronized (defined) {
      if (defined.get(key) instanceof CallSite known) {
        return known;
      }
    }
    // Outside the lock, since this can initialize the interface.
    MethodHandle factory = FunctionClass.define(host, shape, twinOf(host, shape));
    CallSite made =
        new ConstantCallSite(
            site.parameterCount() > 0
                ? factory
                : MethodHandles.constant(site.returnType(), factory.invokeWithArguments()));
    synchronized (defined) {
      return defined.putIfAbsent(key, made) instanceof CallSite first ? first : made;
    }
  }

  /**
   * Links the step that gives an erased value its inaccessible type back: see {@link TypedClass}.
   *
   * @param arguments version, hash, the type's descriptor
   */
  public static CallSite typed(Lookup host, String name, MethodType site, Object... arguments)
      throws ReflectiveOperationException {
    Contract.require((Integer) arguments[0], host.lookupClass());
    Map<Object, Object> defined = DEFINED.get(host.lookupClass());
    synchronized (defined) {
      if (defined.get(arguments[1]) instanceof CallSite known) {
        return known;
      }
      Class<?> held = typeOf("()" + arguments[2], host).returnType();
      CallSite made = new ConstantCallSite(TypedClass.define(host, (Long) arguments[1], held));
      defined.put(arguments[1], made);
      return made;
    }
  }

  /**
   * Links a twin to a {@link DeferredCall} of itself. The site has its operands and the carrier.
   *
   * @param arguments version, type, 1 if the twin is static and else 0
   */
  public static CallSite defer(Lookup host, String name, MethodType site, Object... arguments)
      throws ReflectiveOperationException {
    Contract.require((Integer) arguments[0], host.lookupClass());
    int operands = site.parameterCount() - 1;
    MethodHandle twin =
        MethodHandles.insertArguments(
            ownTwin(host, name, arguments[1], arguments[2].equals(1)), operands + 1, null, 0);
    char result = twin.type().returnType().descriptorString().charAt(0);
    twin =
        twin.asSpreader(Object[].class, operands + 1)
            .asType(MethodType.methodType(Object.class, Object[].class));
    MethodHandle push =
        Calls.own(
            DeferredCall.class,
            "push",
            MethodType.methodType(void.class, MethodHandle.class, char.class, Object[].class));
    return new ConstantCallSite(
        MethodHandles.insertArguments(push, 0, twin, result)
            .asCollector(Object[].class, operands + 1)
            .asType(site));
  }

  private static MethodHandle ownTwin(Lookup host, String name, Object type, boolean isStatic)
      throws ReflectiveOperationException {
    MethodType twin = Contract.twinType(typeOf(type, host));
    return isStatic
        ? host.findStatic(host.lookupClass(), name, twin)
        : host.findSpecial(host.lookupClass(), name, twin, host.lookupClass());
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

  private static MethodType typeOf(Object argument, Lookup caller) {
    return argument instanceof MethodType type
        ? type
        : MethodType.fromMethodDescriptorString(
            relocated((String) argument), caller.lookupClass().getClassLoader());
  }

  /** Tools that relocate the runtime miss its names in a descriptor that is held as text. */
  private static String relocated(String descriptor) {
    String own = Bootstraps.class.getPackageName().replace('.', '/');
    String root = own.substring(0, own.lastIndexOf("internal/"));
    // In parts, or those tools would rewrite this name too.
    String original = String.join("/", "dev", "coro", "");
    return descriptor.replace("L" + original, "L" + root);
  }
}
