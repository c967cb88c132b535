package dev.coro.internal.named;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A method, as reflection or a class file shows it. Types need only be comparable for equality. */
public interface Declaration {
  int BRIDGE = 0x40;
  int SYNTHETIC = 0x1000;

  Object holder();

  String name();

  List<?> parameters();

  /** Returns the flags of JVMS 4.6. */
  int access();

  /** Takes a class's methods, nearest first, and leaves out the overridden and synthetic ones. */
  static <M extends Declaration> List<M> visible(List<M> declared) {
    List<M> sorted = new ArrayList<>(declared);
    // A bridge hides the inherited method that it stands for, unless it only makes that public.
    sorted.sort(
        Comparator.comparing(method -> is(method, BRIDGE) && !bridgesToOwn(method, declared)));
    Map<List<Object>, M> bySignature = new LinkedHashMap<>();
    for (M method : sorted) {
      bySignature.merge(
          List.of(method.name(), method.parameters()),
          method,
          (nearer, other) ->
              is(nearer, BRIDGE) && nearer.holder().equals(other.holder()) ? other : nearer);
    }
    return bySignature.values().stream().filter(method -> !is(method, SYNTHETIC)).toList();
  }

  private static boolean bridgesToOwn(Declaration bridge, List<? extends Declaration> declared) {
    return declared.stream()
        .anyMatch(
            own ->
                own.holder().equals(bridge.holder())
                    && !is(own, SYNTHETIC)
                    && own.name().equals(bridge.name())
                    && own.parameters().size() == bridge.parameters().size());
  }

  private static boolean is(Declaration method, int flag) {
    return (method.access() & flag) != 0;
  }
}
