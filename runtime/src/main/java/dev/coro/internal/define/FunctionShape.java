package dev.coro.internal.define;

import dev.coro.internal.frame.FunctionObject;
import java.lang.invoke.LambdaMetafactory;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a lambda or method-reference site asks for, in the terms of {@link LambdaMetafactory}.
 * Classes are given by their internal names, and the types of methods as descriptors.
 *
 * @param name of the interface's method
 * @param factory takes the captured values and returns the interface
 * @param methods the erased type of the interface's method, and then its bridges
 * @param instantiated the type of that method as the site uses it
 */
public record FunctionShape(
    String host,
    String name,
    String factory,
    List<String> methods,
    String instantiated,
    Target target,
    List<String> interfaces,
    boolean serializable,
    Class<?> superclass) {

  /** The method that a site refers to, with a reference kind (JVMS 5.4.3.5). */
  public record Target(int kind, String owner, String name, String descriptor) {}

  /** What is among the site's interfaces and their supertypes. */
  public record Ancestry(boolean hasRuntimeType, boolean hasSerializable) {}

  /**
   * Reads the static arguments of {@code metafactory} or {@code altMetafactory}, in which a
   * descriptor stands for each type, and a {@link Target} for the handle.
   */
  public static FunctionShape of(
      String host, String name, String factory, List<Object> arguments, Ancestry ancestry) {
    Iterator<Object> rest = arguments.iterator();
    Set<String> methods = new LinkedHashSet<>(List.of((String) rest.next()));
    Target target = (Target) rest.next();
    String instantiated = (String) rest.next();
    int flags = rest.hasNext() ? (Integer) rest.next() : 0;
    Set<String> interfaces = new LinkedHashSet<>();
    interfaces.add(Descriptors.nameOf(Descriptors.result(factory)));
    if ((flags & LambdaMetafactory.FLAG_MARKERS) != 0) {
      for (String marker : counted(rest)) {
        interfaces.add(Descriptors.nameOf(marker));
      }
    }
    if ((flags & LambdaMetafactory.FLAG_BRIDGES) != 0) {
      methods.addAll(counted(rest));
    }
    boolean serializable = (flags & LambdaMetafactory.FLAG_SERIALIZABLE) != 0;
    if (serializable && !ancestry.hasSerializable()) {
      interfaces.add("java/io/Serializable");
    }
    return new FunctionShape(
        host,
        name,
        factory,
        List.copyOf(methods),
        instantiated,
        target,
        List.copyOf(interfaces),
        serializable,
        ancestry.hasRuntimeType() ? superclassFor(name, methods) : Object.class);
  }

  /**
   * Frameworks know a lambda by its extending {@code Object}, so the superclass is another only
   * where the runtime itself is to call the twin.
   */
  private static Class<?> superclassFor(String name, Set<String> methods) {
    if (name.equals("run") && methods.contains("()V")) {
      return FunctionObject.OfRun.class;
    }
    if (name.equals("call") && methods.contains("()" + Descriptors.OBJECT)) {
      return FunctionObject.OfCall.class;
    }
    return Object.class;
  }

  /** Reads a count, and then that many arguments. */
  private static List<String> counted(Iterator<Object> rest) {
    List<String> items = new ArrayList<>();
    for (int left = (Integer) rest.next(); left > 0; left--) {
      items.add((String) rest.next());
    }
    return items;
  }
}
