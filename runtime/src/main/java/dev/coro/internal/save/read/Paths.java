package dev.coro.internal.save.read;

import dev.coro.internal.save.format.Ints;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says where in a file an object is, for an error. */
final class Paths {
  private final SavedGraph graph;
  private final Extension extension;
  private final Map<String, Optional<Kind<?>>> kinds = new HashMap<>();

  /** Null until the classes have been matched. */
  private final @Nullable Nodes nodes;

  Paths(SavedGraph graph, Extension extension, @Nullable Nodes nodes) {
    this.graph = graph;
    this.extension = extension;
    this.nodes = nodes;
  }

  /** The steps from a root to an object, by a shortest way. */
  List<String> to(int node) {
    int[] parent = new int[graph.size()];
    int[] ordinal = new int[graph.size()];
    Ints queue = new Ints();
    queue.add(0);
    BitSet reached = new BitSet();
    for (int i = 0; i < queue.size(); i++) {
      int from = queue.get(i);
      int first = graph.firstEdge.get(from);
      for (int edge = first; edge < graph.firstEdge.get(from + 1); edge++) {
        int target = graph.edges.get(edge);
        if (target > 0 && !reached.get(target)) {
          reached.set(target);
          queue.add(target);
          parent[target] = from;
          ordinal[target] = edge - first;
        }
      }
    }
    List<String> steps = new ArrayList<>();
    for (int at = node; at != 0; at = parent[at]) {
      steps.add(label(parent[at], ordinal[at]));
    }
    steps.removeIf(String::isEmpty);
    Collections.reverse(steps);
    return steps;
  }

  private String label(int node, int ordinal) {
    if (node == 0) {
      int roots = graph.rootLabels.size();
      return ordinal < roots
          ? graph.rootLabels.get(ordinal)
          : "static " + graph.statics.get(ordinal - roots).label();
    }
    SavedType type = graph.type(node);
    int fields = type.references.length;
    if (ordinal < fields) {
      return type.references[ordinal].label();
    }
    Kind<?> kind =
        kinds
            .computeIfAbsent(type.kindName, name -> Optional.ofNullable(extension.kindNamed(name)))
            .orElse(null);
    return kind == null
        ? type.kindName
        : kind.describeSaved(
            index -> valueAt(graph.firstEdge.get(node) + fields + index), ordinal - fields);
  }

  private @Nullable Object valueAt(int index) {
    if (nodes != null) {
      return nodes.valueAt(index);
    }
    int edge = graph.edges.get(index);
    return edge < 0 ? graph.constants.get(~edge) : null;
  }
}
