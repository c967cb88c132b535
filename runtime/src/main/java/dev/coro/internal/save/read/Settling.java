package dev.coro.internal.save.read;

import dev.coro.internal.save.format.Ints;
import dev.coro.internal.save.format.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes sure that each loaded table finds its keys. A key's hash may have changed since it was put
 * in, if the key is in a cycle with the table, or if a hook completes it.
 */
final class Settling {
  private static final int MAX_REFILLS = 4;

  private final Nodes nodes;
  private final Maker maker;
  private Ints tables;
  private final List<@Nullable Object[]> contentBeforeHooks = new ArrayList<>();

  Settling(Nodes nodes, Maker maker, Ints tables) {
    this.nodes = nodes;
    this.maker = maker;
    this.tables = tables;
  }

  /**
   * Fills again, from the file, each table that does not find its keys.
   *
   * @param mustSucceed false if hooks are still to run
   */
  void settle(boolean mustSucceed) {
    for (int round = 0; round <= MAX_REFILLS; round++) {
      boolean settled = true;
      for (int i = 0; i < tables.size(); i++) {
        int node = tables.get(i);
        if (!maker.isSettled(node)) {
          if (round == MAX_REFILLS) {
            throw Refusal.incompatible(
                "the keys of this "
                    + nodes.graph.type(node).kindName
                    + " have become equal, or cannot be found. Let their hashCode, equals and order depend only on saved fields that do not change");
          }
          settled = false;
          maker.fill(node);
        }
      }
      if (settled || !mustSucceed) {
        return;
      }
    }
  }

  void beforeHooks() {
    for (int i = 0; i < tables.size(); i++) {
      contentBeforeHooks.add(content(tables.get(i)));
    }
  }

  /** Settles the tables, but for those that a hook has changed, whose change would be lost. */
  void afterHooks() {
    Ints untouched = new Ints();
    for (int i = 0; i < tables.size(); i++) {
      if (Arrays.equals(
          contentBeforeHooks.get(i), content(tables.get(i)), (a, b) -> a == b ? 0 : 1)) {
        untouched.add(tables.get(i));
      }
    }
    tables = untouched;
    settle(true);
  }

  private @Nullable Object[] content(int node) {
    Object table = nodes.object(node);
    if (table instanceof Map<?, ?> map) {
      return Stream.concat(map.keySet().stream(), map.values().stream()).toArray();
    }
    return table instanceof Collection<?> elements ? elements.toArray() : new Object[0];
  }
}
