package dev.coro.inspector.internal.report;

import dev.coro.inspector.internal.probe.Census;
import dev.coro.inspector.internal.probe.Place;
import dev.coro.internal.inspect.Snapshot;
import dev.coro.internal.inspect.WaitDescriptions;
import dev.coro.internal.schedule.TaskState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Lays out scopes and coroutines as a bounded number of rows. A forked coroutine stands under its
 * parent, or under its scope if the parent is filtered out.
 */
final class Tree {
  private static final int MAX_ROWS = 600;
  private static final int MAX_SIBLINGS = 60;

  /**
   * A scope, a coroutine, or, with neither, a note of those that are left out.
   *
   * @param count the coroutines below it, or those left out
   */
  record Row(
      String key,
      int depth,
      int count,
      Snapshot.@Nullable OfScope scope,
      @Nullable Coroutine coroutine) {}

  /** The place is that of its innermost call. */
  record Coroutine(
      long id,
      long parent,
      long scope,
      String name,
      String awaited,
      String remaining,
      boolean paused,
      int age,
      Place place) {
    static Coroutine of(Census.Entry entry) {
      TaskState state = entry.state();
      return new Coroutine(
          state.id(),
          state.parent(),
          entry.scope(),
          state.name(),
          WaitDescriptions.awaited(state),
          WaitDescriptions.remaining(state),
          state.paused(),
          state.age(),
          entry.stack().path().get(0).place);
    }
  }

  private static final class Node {
    final Snapshot.@Nullable OfScope scope;
    final Census.@Nullable Entry coroutine;
    final List<Node> children = new ArrayList<>(0);
    @Nullable Node parent;
    int below;

    Node(Snapshot.@Nullable OfScope scope, Census.@Nullable Entry coroutine) {
      this.scope = scope;
      this.coroutine = coroutine;
    }

    String key() {
      return coroutine != null
          ? "c" + coroutine.state().id()
          : scope != null ? "s" + scope.id() : "top";
    }

    int size() {
      return below + (coroutine == null ? 0 : 1);
    }
  }

  private final List<Row> rows = new ArrayList<>();
  private final Set<String> folded;

  private Tree(Set<String> folded) {
    this.folded = folded;
  }

  static List<Row> rows(
      List<Census.Entry> coroutines, Map<Long, Snapshot.OfScope> scopes, Set<String> folded) {
    Tree tree = new Tree(folded);
    tree.addChildren(link(coroutines, scopes), 0);
    return tree.rows;
  }

  /** Returns a node above the scheduler. Ids rise from parent to child, so one pass links all. */
  private static Node link(List<Census.Entry> coroutines, Map<Long, Snapshot.OfScope> scopes) {
    Node top = new Node(null, null);
    List<Node> nodes = new ArrayList<>();
    Map<Long, Node> scopeNodes = new HashMap<>();
    for (Snapshot.OfScope scope : new TreeMap<>(scopes).values()) {
      Node node = new Node(scope, null);
      node.parent = scopeNodes.getOrDefault(scope.parent(), top);
      scopeNodes.put(scope.id(), node);
      nodes.add(node);
    }
    Set<Long> forkers = new HashSet<>(); // in a crowd, few
    for (Census.Entry coroutine : coroutines) {
      if (coroutine.state().parent() != 0) {
        forkers.add(coroutine.state().parent());
      }
    }
    Map<Long, Node> forkerNodes = new HashMap<>();
    for (Census.Entry coroutine : coroutines) {
      Node node = new Node(null, coroutine);
      Node home = scopeNodes.getOrDefault(coroutine.scope(), top);
      node.parent = forkerNodes.getOrDefault(coroutine.state().parent(), home);
      node.parent.children.add(node);
      if (forkers.contains(coroutine.state().id())) {
        forkerNodes.put(coroutine.state().id(), node);
      }
      nodes.add(node);
    }
    for (int i = nodes.size() - 1; i >= 0; i--) {
      Node node = nodes.get(i);
      if (node.parent != null) {
        node.parent.below += node.size();
      }
    }
    for (Node node : nodes) {
      if (node.scope != null && node.parent != null && node.below > 0) {
        node.parent.children.add(node);
      }
    }
    return top;
  }

  /** Scopes come first, so that short-lived coroutines do not shift them or push them out. */
  private void addChildren(Node parent, int depth) {
    add(parent.key() + "s", parent.children.stream().filter(n -> n.scope != null).toList(), depth);
    add(parent.key() + "c", parent.children.stream().filter(n -> n.scope == null).toList(), depth);
  }

  private void add(String noteKey, List<Node> siblings, int depth) {
    int shown = 0;
    while (shown < Math.min(siblings.size(), MAX_SIBLINGS) && rows.size() < MAX_ROWS) {
      Node node = siblings.get(shown++);
      Coroutine coroutine = node.coroutine == null ? null : Coroutine.of(node.coroutine);
      rows.add(new Row(node.key(), depth, node.below, node.scope, coroutine));
      if (!folded.contains(node.key())) {
        addChildren(node, depth + 1);
      }
    }
    int leftOut = siblings.stream().skip(shown).mapToInt(Node::size).sum();
    if (leftOut > 0) {
      rows.add(new Row(noteKey, depth, leftOut, null, null));
    }
  }
}
