package dev.coro.internal.define;

import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.MethodNames;
import java.io.Serializable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Defines a {@link FunctionClass} at run time, as a hidden nestmate of its host. */
public final class HiddenFunctions {
  /**
   * The ways to the twin of a function's target. With no handle, the target is the host's own
   * method, and is called by name.
   *
   * @param hasOwnTwin whether the host has a twin of it
   * @param site links the call where a subclass may override it
   */
  public record Routes(
      boolean hasOwnTwin, Callee.@Nullable Site site, @Nullable MethodHandle handle) {}

  private HiddenFunctions() {}

  /**
   * Defines the class and returns its constructor, with the type of the site.
   *
   * @param arguments those of {@code metafactory} or {@code altMetafactory}
   */
  public static MethodHandle define(
      Lookup host, String name, MethodType site, List<Object> arguments, Routes routes)
      throws ReflectiveOperationException {
    MethodHandle target = (MethodHandle) arguments.get(1);
    MethodHandleInfo info = host.revealDirect(target);
    FunctionShape shape = shapeOf(host.lookupClass(), name, site, arguments, info);
    MethodHandle handle = routes.handle();
    FunctionClass.Callees callees =
        handle == null
            ? ownCallees(info, routes)
            : new FunctionClass.Callees(Callee.through(target, 0), Callee.through(handle, 1), null);
    ClassFile file =
        FunctionClass.write(
            shape.host() + FunctionClass.SUFFIX,
            shape,
            MethodNames.readable(info.getName()),
            callees);
    if (handle != null) {
      Constants.declare(file, MethodHandle.class, MethodHandle.class);
    }
    Lookup defined =
        host.defineHiddenClass(
            file.toBytes(), false, Lookup.ClassOption.NESTMATE, Lookup.ClassOption.STRONG);
    // As with a plain lambda, this initializes the interfaces that have default methods.
    if (handle == null) {
      defined.ensureInitialized(defined.lookupClass());
    } else {
      Constants.initialize(defined, defined.lookupClass(), target.asFixedArity(), handle);
    }
    return defined
        .findConstructor(defined.lookupClass(), site.changeReturnType(void.class))
        .asType(site);
  }

  private static FunctionClass.Callees ownCallees(MethodHandleInfo target, Routes routes) {
    Callee original = byName(target, target.getMethodType());
    Callee twin = byName(target, Contract.twinType(target.getMethodType()));
    Callee own = routes.hasOwnTwin() ? twin : null;
    Callee.Site site = routes.site();
    return site == null
        ? new FunctionClass.Callees(original, own, null)
        : new FunctionClass.Callees(original, twin.linkedBy(site), own);
  }

  private static Callee byName(MethodHandleInfo method, MethodType type) {
    return Callee.byName(
        Modifier.isStatic(method.getModifiers()) ? Code.INVOKESTATIC : Code.INVOKEVIRTUAL,
        ClassFile.nameOf(method.getDeclaringClass()),
        method.getName(),
        type.toMethodDescriptorString(),
        method.getDeclaringClass().isInterface());
  }

  private static FunctionShape shapeOf(
      Class<?> host, String name, MethodType site, List<Object> arguments, MethodHandleInfo info) {
    List<Class<?>> interfaces = new ArrayList<>(List.of(site.returnType()));
    List<Object> described = new ArrayList<>();
    for (Object argument : arguments) {
      if (argument instanceof Class<?> marker) {
        interfaces.add(marker);
        described.add(marker.descriptorString());
      } else if (argument instanceof MethodHandle) {
        described.add(
            new FunctionShape.Target(
                info.getReferenceKind(),
                ClassFile.nameOf(info.getDeclaringClass()),
                info.getName(),
                info.getMethodType().toMethodDescriptorString()));
      } else {
        described.add(argument instanceof MethodType type ? type.descriptorString() : argument);
      }
    }
    boolean serializable = false;
    for (Class<?> implemented : interfaces) {
      serializable |= Serializable.class.isAssignableFrom(implemented);
    }
    return FunctionShape.of(
        ClassFile.nameOf(host),
        name,
        site.descriptorString(),
        described,
        new FunctionShape.Ancestry(reachRuntime(interfaces), serializable));
  }

  /** Returns whether one of some interfaces is the runtime's, or extends one that is. */
  private static boolean reachRuntime(Collection<Class<?>> types) {
    for (Class<?> type : types) {
      if (Contract.isRuntime(type) || reachRuntime(List.of(type.getInterfaces()))) {
        return true;
      }
    }
    return false;
  }
}
