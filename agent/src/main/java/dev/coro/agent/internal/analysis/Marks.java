package dev.coro.agent.internal.analysis;

import dev.coro.agent.internal.index.ClassIndex;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The methods that are known to wait, in one class loader and its parents. Any thread may read. */
final class Marks {
  /** What is known about one name and descriptor, by class. */
  static final class Method {
    /** Where its body waits, or is marked as waiting. This is inherited. */
    final Map<String, Certainty> bodies = new ConcurrentHashMap<>();

    /** On which types a virtual call can reach a body or lambda that waits. */
    final Map<String, Certainty> dispatch = new ConcurrentHashMap<>();
  }

  private static final int FILTER_BITS = 1 << 18;

  final @Nullable Marks parent;
  final Map<String, Method> methods = new ConcurrentHashMap<>();

  /** A bit for each key that a call which may wait can have, to pass over most classes unread. */
  private final long[] filter = new long[FILTER_BITS / 64];

  Marks(@Nullable Marks parent) {
    this.parent = parent;
  }

  Method own(String signature) {
    Method method = methods.get(signature);
    if (method == null) {
      method = new Method();
      methods.put(signature, method);
    }
    return method;
  }

  Certainty dispatch(String signature, String type) {
    Method method = methods.get(signature);
    Certainty own =
        method == null ? Certainty.NEVER : method.dispatch.getOrDefault(type, Certainty.NEVER);
    return parent == null ? own : own.or(parent.dispatch(signature, type));
  }

  /** Returns how sure it is that a body which a type declares or inherits waits. */
  Certainty body(String signature, String type, ClassIndex index) {
    Certainty found = parent == null ? Certainty.NEVER : parent.body(signature, type, index);
    Method method = methods.get(signature);
    if (method != null && !method.bodies.isEmpty() && !type.startsWith("java/")) {
      for (String supertype : index.supertypes(type)) {
        found = found.or(method.bodies.getOrDefault(supertype, Certainty.NEVER));
      }
    }
    return found;
  }

  void addKey(int key) {
    filter[(key & (FILTER_BITS - 1)) >>> 6] |= 1L << key;
  }

  boolean mayHaveAny(int[] keys) {
    for (int key : keys) {
      if ((filter[(key & (FILTER_BITS - 1)) >>> 6] & (1L << key)) != 0) {
        return true;
      }
    }
    return parent != null && parent.mayHaveAny(keys);
  }
}
