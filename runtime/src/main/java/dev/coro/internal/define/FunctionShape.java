package dev.coro.internal.define;

import java.io.Serializable;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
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
    for (int i = (flags & LambdaMetafactory.FLAG_MARKERS) == 0 ? 0 : (Integer) rest.next();
        i > 0;
        i--) {
      interfaces.add((Class<?>) rest.next());
    }
    for (int i = (flags & LambdaMetafactory.FLAG_BRIDGES) == 0 ? 0 : (Integer) rest.next();
        i > 0;
        i--) {
      methods.add((MethodType) rest.next());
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
}
