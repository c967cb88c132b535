package dev.coro.internal.define;

import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.FunctionObject;
import java.io.Serializable;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a lambda or method-reference site asks for, in the terms of {@link LambdaMetafactory}.
 *
 * @param name of the interface's method
 * @param factory takes the captured values and returns the interface
 * @param methods the erased type of the interface's method, and then its bridges
 * @param instantiated the type of that method as the site uses it
 */
public record FunctionShape(
    String name,
    MethodType factory,
    List<MethodType> methods,
    MethodType instantiated,
    MethodHandle target,
    MethodHandleInfo targetInfo,
    Set<Class<?>> interfaces,
    boolean serializable) {

  /** Reads the static arguments of {@code metafactory} or {@code altMetafactory}. */
  public static FunctionShape of(
      Lookup host, String name, MethodType factory, List<Object> arguments) {
    Iterator<Object> rest = arguments.iterator();
    Set<MethodType> methods = new LinkedHashSet<>(List.of((MethodType) rest.next()));
    MethodHandle target = ((MethodHandle) rest.next());
    MethodType instantiated = (MethodType) rest.next();
    int flags = rest.hasNext() ? (Integer) rest.next() : 0;
    Set<Class<?>> interfaces = new LinkedHashSet<>(List.of(factory.returnType()));
    if ((flags & LambdaMetafactory.FLAG_MARKERS) != 0) {
      for (Object marker : counted(rest)) {
        interfaces.add((Class<?>) marker);
      }
    }
    if ((flags & LambdaMetafactory.FLAG_BRIDGES) != 0) {
      for (Object bridge : counted(rest)) {
        methods.add((MethodType) bridge);
      }
    }
    boolean serializable = (flags & LambdaMetafactory.FLAG_SERIALIZABLE) != 0;
    boolean inherited = false;
    for (Class<?> implemented : interfaces) {
      inherited |= Serializable.class.isAssignableFrom(implemented);
    }
    if (serializable && !inherited) {
      interfaces.add(Serializable.class);
    }
    return new FunctionShape(
        name,
        factory,
        List.copyOf(methods),
        instantiated,
        target.asFixedArity(),
        host.revealDirect(target),
        interfaces,
        serializable);
  }

  /**
   * Returns the superclass of the function objects. Frameworks know a lambda by its extending
   * {@code Object}, so it is another only where the runtime itself is to call the twin.
   */
  Class<?> superclass() {
    if (name.equals("run") && isForRuntime(MethodType.methodType(void.class))) {
      return FunctionObject.OfRun.class;
    }
    if (name.equals("call") && isForRuntime(MethodType.methodType(Object.class))) {
      return FunctionObject.OfCall.class;
    }
    return Object.class;
  }

  private boolean isForRuntime(MethodType method) {
    return methods.contains(method) && reachRuntime(interfaces);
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

  /** Reads a count, and then that many arguments. */
  private static Object[] counted(Iterator<Object> rest) {
    Object[] items = new Object[(Integer) rest.next()];
    for (int i = 0; i < items.length; i++) {
      items[i] = rest.next();
    }
    return items;
  }
}
