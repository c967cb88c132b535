package dev.coro.internal.save.code;

import dev.coro.internal.script.Local;
import dev.coro.internal.script.Point;
import dev.coro.internal.script.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where each value of a point in the present code comes from, among those that an old call held.
 *
 * @param sources for each of the locals, the index of an old value, or -1
 * @param sameCode whether the values keep their types, whatever each side knows of them
 */
@SuppressWarnings("ArrayRecordComponent")
record Route(Script script, int point, List<Local> locals, int[] sources, boolean sameCode) {
  /** For a method whose instructions are as they were. */
  static Route byPlace(Held held, Script script, int point) {
    List<Local> locals = script.twin().localsAt(point);
    Map<Integer, Integer> places = new HashMap<>();
    for (int i = 0; i < held.values().size(); i++) {
      places.put(held.values().get(i).place(), i);
    }
    int[] sources =
        locals.stream().mapToInt(local -> places.getOrDefault(local.value().place(), -1)).toArray();
    return new Route(script, point, locals, sources, true);
  }

  /**
   * Takes locals by their names, and other values by their order.
   *
   * @param comparison null for a record of the runtime's
   */
  static Route byName(Held held, Script script, int point, @Nullable Comparison comparison) {
    List<Local> locals = script.twin().localsAt(point);
    int[] sources = locals.stream().mapToInt(local -> held.indexOf(local.value().name())).toArray();
    Route route = new Route(script, point, locals, sources, false);
    if (comparison == null || comparison.haveNames()) {
      route.addUnnamed(held, comparison, false);
      route.addUnnamed(held, comparison, true);
    }
    return route;
  }

  Point target() {
    return script.twin().points().get(point);
  }

  /**
   * Takes the pending operands, or else the hidden locals such as a loop's iterator. If there are
   * more or fewer than there were, order says nothing; then each must be set by an equal statement.
   */
  private void addUnnamed(Held held, @Nullable Comparison comparison, boolean operands) {
    int[] old = unnamed(held.values(), operands);
    int[] now = unnamed(locals.stream().map(Local::value).toList(), operands);
    if (old.length == now.length) {
      for (int i = 0; i < now.length; i++) {
        boolean alike = held.values().get(old[i]).type() == locals.get(now[i]).value().type();
        sources[now[i]] = alike ? old[i] : -1;
      }
    } else if (comparison != null) {
      int next = 0;
      for (int index : old) {
        if (next < now.length
            && comparison.areSame(
                held.values().get(index).origin(), locals.get(now[next]).value().origin())) {
          sources[now[next++]] = index;
        }
      }
    }
  }

  private static int[] unnamed(List<Value> values, boolean operands) {
    return IntStream.range(0, values.size())
        .filter(i -> values.get(i).name().isEmpty() && values.get(i).isOperand() == operands)
        .toArray();
  }
}
