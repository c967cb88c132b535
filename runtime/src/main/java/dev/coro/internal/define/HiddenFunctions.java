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
  private HiddenFunctions() {}

  /** Returns whether the function object will call its target, and the twin, by name. */
  public static boolean isDirect(Class<?> host, MethodHandleInfo target) {
    return target.getDeclaringClass() == host && Modifier.isPrivate(target.getModifiers());
  }

  /**
   * Defines the class and returns its constructor, with the type of the site.
   *
   * @param arguments those of {@code metafactory} or {@code altMetafactory}
   * @param twin calls the target's twin; null if there is none
   */
  public static MethodHandle define(
      Lookup host,
      String name,
      MethodType site,
      List<Object> arguments,
      @Nullable MethodHandle twin)
      throws ReflectiveOperationException {
    MethodHandle target = (MethodHandle) arguments.get(1);
    MethodHandleInfo info = host.revealDirect(target);
    FunctionShape shape = shapeOf(host.lookupClass(), name, site, arguments, info);
    boolean direct = isDirect(host.lookupClass(), info);
    Callee original = direct ? byName(info, info.getMethodType()) : Callee.through(target, 0);
    Callee waiting = null;
    if (twin != null) {
      waiting =
          direct ? byName(info, Contract.twinType(info.getMethodType())) : Callee.through(twin, 1);
    }
    ClassFile file =
        FunctionClass.write(
            shape.host() + FunctionClass.SUFFIX,
            shape,
            MethodNames.readable(info.getName()),
            original,
            waiting);
    if (!direct) {
      Constants.declare(file, MethodHandle.class, MethodHandle.class);
    }
    Lookup defined =
        host.defineHiddenClass(
            file.toBytes(), false, Lookup.ClassOption.NESTMATE, Lookup.ClassOption.STRONG);
    // As with a plain lambda, this initializes the interfaces that have default methods.
    Constants.initialize(
        defined, defined.lookupClass(), target.asFixedArity(), twin == null ? target : twin);
    return defined
        .findConstructor(defined.lookupClass(), site.changeReturnType(void.class))
        .asType(site);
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
