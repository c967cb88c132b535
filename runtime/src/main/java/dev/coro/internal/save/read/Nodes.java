package dev.coro.internal.save.read;

import dev.coro.internal.save.format.Ints;
import dev.coro.internal.save.kind.Missing;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The objects of one load, by number, with the plan for each. One that nothing needs has none. */
final class Nodes {
  final SavedGraph graph;

  /** Null until the object is made. */
  final @Nullable Object[] objects;

  final int[] timesReferenced;
  private final @Nullable Plan[] plans;

  /**
   * Matches the types of what node 0 still reaches. An object that only removed fields held is left
   * out, so its class may be gone too.
   */
  Nodes(SavedGraph graph, Session session) {
    this.graph = graph;
    objects = new Object[graph.size()];
    timesReferenced = new int[graph.size()];
    plans = new Plan[graph.size()];
    @Nullable Plan[] byType = new Plan[graph.types.size()];
    Leftovers leftovers = new Leftovers(graph, session);
    Ints queue = new Ints(graph.size());
    reachFrom(0, queue);
    for (int i = 0; i < queue.size(); i++) {
      int node = queue.get(i);
      session.subject = node;
      Plan plan = byType[graph.typeOf.get(node)];
      if (plan == null) {
        plan = new Plan(graph.type(node), session);
        byType[graph.typeOf.get(node)] = plan;
      }
      plans[node] = plan;
      dropRemovedFields(node, plan, leftovers);
      reachFrom(node, queue);
    }
    graph.linkWeak(this::isNeeded);
  }

  boolean isNeeded(int node) {
    return plans[node] != null;
  }

  Plan plan(int node) {
    return Objects.requireNonNull(plans[node]);
  }

  Object object(int node) {
    return Objects.requireNonNull(objects[node]);
  }

  /** What the edge at this index leads to. */
  @Nullable Object valueAt(int index) {
    int edge = graph.edges.get(index);
    return edge < 0 ? graph.constants.get(~edge) : objects[edge];
  }

  /** The value, for a holder that cannot do without it. */
  static @Nullable Object present(@Nullable Object value) {
    if (value instanceof Missing missing) {
      throw missing.refusal();
    }
    return value;
  }

  /** Whether the edge at this index leads to an object that is not made yet. */
  boolean isUnmadeAt(int index) {
    int edge = graph.edges.get(index);
    return edge > 0 && objects[edge] == null;
  }

  /** Where the edges of a node's kind begin, after those of its fields. */
  int kindStart(int node) {
    return graph.firstEdge.get(node) + graph.type(node).references.length;
  }

  /** Where the edges begin that must be made before the node is. */
  int partsStart(int node) {
    return plan(node).record != null ? graph.firstEdge.get(node) : kindStart(node);
  }

  int partsEnd(int node) {
    return kindStart(node) + graph.parts.get(node);
  }

  int end(int node) {
    return graph.firstEdge.get(node + 1);
  }

  private void dropRemovedFields(int node, Plan plan, Leftovers leftovers) {
    for (int i = 0; i < plan.references.length; i++) {
      int index = graph.firstEdge.get(node) + i;
      if (plan.references[i] == null
          && graph.edges.get(index) > 0
          && (plan.migrations.isEmpty()
              || !leftovers.canBeMade(
                  plan.saved.references[i],
                  graph.edges.get(index),
                  other -> timesReferenced[other] > 0))) {
        graph.edges.set(index, SavedGraph.ABSENT);
      }
    }
  }

  private void reachFrom(int node, Ints queue) {
    for (int index = graph.firstEdge.get(node); index < end(node); index++) {
      int edge = graph.edges.get(index);
      if (edge > 0 && timesReferenced[edge]++ == 0) {
        queue.add(edge);
      }
    }
  }
}
