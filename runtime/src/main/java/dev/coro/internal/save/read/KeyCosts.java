package dev.coro.internal.save.read;

import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.IdentityHashes;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Works out what hashing some keys will cost, before it is done. A few bytes can describe a list
 * that holds itself, or sets nested so that one hash takes years, or thousands of keys with one
 * hash.
 */
final class KeyCosts {
  private static final int MAX_DEPTH = 256;
  private static final int FEW = 8;
  private static final long MAX_COST = 1L << 40;
  private static final Class<?> ARRAY_AS_LIST = Arrays.asList().getClass();

  private final Nodes nodes;
  private final Session session;

  /** By node: the steps of one hash, or 0 if that is not known yet. */
  private long[] costs = new long[0];

  KeyCosts(Nodes nodes, Session session) {
    this.nodes = nodes;
    this.session = session;
  }

  /** Charges for putting into one table the keys, whose edges begin at this index. */
  void charge(int start, @Nullable Object[] keys) {
    long[] each = new long[keys.length];
    boolean ordered = true; // A bin of strings, or of boxes of one class, becomes a balanced tree.
    for (int i = 0; i < keys.length; i++) {
      each[i] = costAt(start + i);
      session.chargeHashing(each[i]);
      Object key = keys[i];
      ordered =
          ordered
              && key != null
              && Primitives.isValue(key.getClass())
              && key.getClass().isInstance(keys[0]);
    }
    if (!ordered && keys.length > FEW) {
      chargeCollisions(keys, each);
    }
  }

  /**
   * The steps of one {@code hashCode} or {@code equals} of what the edge at this index leads to.
   */
  long costAt(int index) {
    return cost(index, 0, false);
  }

  private void chargeCollisions(@Nullable Object[] keys, long[] each) {
    long[] byHash = new long[keys.length];
    Arrays.setAll(byHash, i -> ((long) Objects.hashCode(keys[i]) << 32) | i);
    Arrays.sort(byHash);
    long earlier = 0;
    for (int i = 1; i < byHash.length; i++) {
      earlier = byHash[i] >> 32 == byHash[i - 1] >> 32 ? earlier + each[(int) byHash[i - 1]] : 0;
      session.chargeHashing(earlier);
    }
  }

  private long cost(int index, int depth, boolean entersArray) {
    int node = nodes.graph.edges.get(index);
    if (node < 0) {
      return nodes.valueAt(index) instanceof String text ? 1 + text.length() / 64 : 1;
    }
    if (!entersArray && !hashesContent(node)) {
      return nodes.objects[node] instanceof Number ? 1 + nodes.graph.kindBytes.get(node) / 8 : 1;
    }
    if (depth > MAX_DEPTH) {
      throw Refusal.tooLarge(
          "a key of a hash table holds itself, or is nested more than "
              + MAX_DEPTH
              + " deep. Use simpler keys");
    }
    if (costs.length == 0) {
      costs = new long[nodes.objects.length];
    }
    if (costs[node] == 0) {
      long sum = 1;
      for (int edge = nodes.partsStart(node); edge < nodes.end(node); edge++) {
        sum =
            Math.min(
                MAX_COST,
                sum + cost(edge, depth + 1, ARRAY_AS_LIST.isInstance(nodes.objects[node])));
      }
      costs[node] = sum;
    }
    return costs[node];
  }

  private boolean hashesContent(int node) {
    Plan plan = nodes.plan(node);
    boolean byContent = plan.record != null || (plan.kind != null && plan.kind.hashesContent());
    return byContent && (plan.layout == null || IdentityHashes.isStandard(plan.layout.type));
  }
}
