package dev.coro.agent.internal.analysis;

import dev.coro.agent.internal.index.ClassIndex;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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

    /** On which types a call of it is one of the {@link BlindSpots}. */
    final Set<String> blind = ConcurrentHashMap.newKeySet();
  }

  private static final int FILTER_BITS = 1 << 18;

  private final @Nullable Marks parent;
  private final Map<String, Method> methods = new ConcurrentHashMap<>();

  /** The same as each {@link Method#bodies}, by class and then by signature. */
  private final Map<String, Map<String, Certainty>> bodiesByClass = new ConcurrentHashMap<>();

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

  /** Returns whether this is news. */
  boolean markBody(String signature, String type, Certainty certainty) {
    Map<String, Certainty> bodies = own(signature).bodies;
    if (!certainty.exceeds(bodies.getOrDefault(type, Certainty.NEVER))) {
      return false;
    }
    bodies.put(type, certainty);
    bodiesByClass.putIfAbsent(type, new ConcurrentHashMap<>());
    Objects.requireNonNull(bodiesByClass.get(type)).put(signature, certainty);
    return true;
  }

  /** Returns whether any body waits, other than the runtime's. */
  boolean hasBodies() {
    return parent != null && (!bodiesByClass.isEmpty() || parent.hasBodies());
  }

  /** Returns the waiting bodies that a class declares, by signature, unless it is the runtime's. */
  Map<String, Certainty> bodiesOf(String type) {
    if (parent == null) {
      return Map.of();
    }
    Map<String, Certainty> above = parent.bodiesOf(type);
    Map<String, Certainty> own = bodiesByClass.getOrDefault(type, Map.of());
    if (above.isEmpty()) {
      return own;
    }
    Map<String, Certainty> both = new HashMap<>(above);
    both.putAll(own);
    return both;
  }

  /** A parent's blind spots do not count: its child may well see that class. */
  boolean isBlind(String signature, String type) {
    Method method = methods.get(signature);
    return method != null && method.blind.contains(type);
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
