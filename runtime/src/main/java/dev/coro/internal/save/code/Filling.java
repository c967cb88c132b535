package dev.coro.internal.save.code;

import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Missing;
import dev.coro.internal.script.Local;
import dev.coro.internal.script.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out the fields of a frame from the values of an old call, and checks each against its type.
 */
final class Filling {
  final @Nullable Object[] fields;

  /** What is missing or wrong, each as the rest of a sentence about the method. */
  List<String> problems = List.of();

  /** The {@link UnknownLocals}. */
  Set<String> unknown = Set.of();

  private final Route route;
  private final FrameType type;

  /** Fills the fields. Values that are given by name come first, and initializers last. */
  Filling(Route route, Held held, @Nullable Object[] values, Map<String, @Nullable Object> given) {
    this.route = route;
    this.type = route.script().frameType();
    this.fields = type.zeros();
    for (int i = 0; i < route.locals().size(); i++) {
      Local local = route.locals().get(i);
      String name = local.value().name();
      int source = route.sources()[i];
      if (!name.isEmpty() && given.containsKey(name)) {
        put(local, given.get(name));
      } else if (source >= 0) {
        Value old = route.sameCode() ? local.value() : held.values().get(source);
        put(local, Values.declared(values[source], old.type()));
      } else if (!local.initializer().isEmpty()) {
        put(local, Values.declared(local.initialValue(), local.value().type()));
      } else {
        put(local, Input.ABSENT);
      }
    }
  }

  private void put(Local local, @Nullable Object value) {
    boolean present = value != Input.ABSENT && !(value instanceof Missing);
    Object stored =
        present
            ? Values.stored(value, local.value().type(), type.typeOf(local.field()))
            : Values.MISFIT;
    if (stored == Values.MISFIT || (stored == null && local.value().place() == Value.THIS)) {
      if (local.needed().get(route.point())) {
        problems = new ArrayList<>(problems);
        problems.add(problemOf(local.value(), value));
      } else if (Calls.isAlwaysKept(type.typeOf(local.field()))) {
        unknown = new HashSet<>(unknown);
        unknown.add(local.value().name());
      }
    } else if (local.field() != Local.ALWAYS_NULL) {
      fields[local.field()] = stored;
    }
  }

  private static String problemOf(Value local, @Nullable Object value) {
    String what =
        local.name().isEmpty()
            ? "the state of a loop, a finally block or an expression"
            : "the local " + local.name();
    if (value == Input.ABSENT) {
      return "needs " + what + ", which is not in the save";
    } else if (value instanceof Missing lost) {
      return "needs " + what + ", but " + lost.problem();
    }
    return "cannot take "
        + (value == null ? "null" : "a " + value.getClass().getTypeName())
        + " for "
        + what;
  }
}
