package dev.coro.internal.save.read;

import dev.coro.internal.save.format.Components;
import dev.coro.internal.save.format.Ints;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Kind;
import java.util.BitSet;

/**
 * Orders the making and filling of a file's objects, so that each finds what it refers to complete.
 *
 * <p>It goes through the strongly connected components, innermost first. Within one, where that
 * cannot hold for all, every reference is stored as soon as its target exists; objects are built
 * from their parts in post-order; and tables are filled last.
 */
final class Assembly {
  /** In place of the ordinal of a field: the waiter is an object that a kind fills. */
  private static final int CONTENT = -1;

  private final Nodes nodes;
  private final SavedGraph graph;
  private final Session session;
  private final Maker maker;
  private final Components components;
  private final Ints keyed = new Ints();
  private final Ints late = new Ints();

  /** The tables of the present component that could not be filled before its others. */
  private final Ints again = new Ints();

  /** By node that is not made: one more than the index of its latest waiter, or 0. */
  private final int[] lastWaiter;

  /** Three ints to a waiter: the node, the ordinal of its field, and the waiter before. */
  private final Ints waiters = new Ints();

  /**
   * By node: how many of the references that its kind fills in lead to objects that are not made.
   */
  private final int[] missing;

  private final BitSet started = new BitSet();

  Assembly(Nodes nodes, Session session, StaticState statics) {
    this.nodes = nodes;
    this.graph = nodes.graph;
    this.session = session;
    maker = new Maker(nodes, session, statics);
    components = new Components(graph.firstEdge, graph.edges);
    lastWaiter = new int[graph.size()];
    missing = new int[graph.size()];
  }

  /** Makes every object, and fills all but the late ones. */
  void build() throws IllegalAccessException {
    maker.makeBlanks();
    Ints members = new Ints();
    for (int component = 0;
        component < components.count() - 1;
        component++) { // The last is node 0.
      members.truncate(0);
      for (int i = components.start(component); i < components.end(component); i++) {
        int node = components.member(i);
        Plan plan = nodes.plan(node);
        if (plan.needsFinishing()) {
          members.add(node);
        }
        if (plan.blank == null && nodes.partsStart(node) == nodes.partsEnd(node)) {
          maker.make(node, components);
        }
      }
      for (int i = components.start(component); i < components.end(component); i++) {
        if (nodes.objects[components.member(i)] != null) {
          linkFields(components.member(i));
        }
      }
      if (members.size() > 0) {
        finish(members);
      }
    }
  }

  /** The keyed objects, innermost first. */
  Settling tables() {
    return new Settling(nodes, maker, keyed);
  }

  /** Fills the objects that come after all others, and returns them. */
  Ints fillLate() {
    for (int i = 0; i < late.size(); i++) {
      maker.fill(late.get(i));
    }
    return late;
  }

  private void finish(Ints members) throws IllegalAccessException {
    for (int i = 0; i < members.size(); i++) {
      if (nodes.objects[members.get(i)] != null) {
        fillWhenReady(members.get(i));
      }
    }
    for (int i = 0; i < members.size(); i++) {
      if (nodes.plan(members.get(i)).stage() != Kind.Stage.KEYED) {
        makeWithParts(members.get(i));
      }
    }
    for (int i = 0; i < members.size(); i++) {
      makeWithParts(members.get(i));
    }
    for (int i = 0; i < members.size(); i++) {
      int node = members.get(i);
      if (nodes.plan(node).stage() == Kind.Stage.KEYED) {
        if (!maker.tryToFill(node)) {
          again.add(node);
        }
        keyed.add(node);
      } else if (nodes.plan(node).stage() == Kind.Stage.LATE) {
        late.add(node);
      }
    }
    while (again.size() > 0) {
      maker.fill(again.removeLast());
    }
    for (int i = 0; i < members.size(); i++) {
      Plan plan = nodes.plan(members.get(i));
      if (plan.record == null && !plan.migrations.isEmpty()) {
        maker.migrate(members.get(i));
      }
    }
  }

  private void linkFields(int node) throws IllegalAccessException {
    Plan plan = nodes.plan(node);
    int first = graph.firstEdge.get(node);
    for (int i = 0; plan.record == null && i < plan.references.length; i++) {
      if (nodes.isUnmadeAt(first + i)) {
        await(first + i, node, i);
      } else {
        maker.link(node, i);
      }
    }
  }

  private void fillWhenReady(int node) {
    if (nodes.plan(node).kind == null) {
      return;
    }
    for (int index = nodes.partsEnd(node); index < nodes.end(node); index++) {
      if (nodes.isUnmadeAt(index)) {
        await(index, node, CONTENT);
        missing[node]++;
      }
    }
    fillIfPlainAndReady(node);
  }

  private void fillIfPlainAndReady(int node) {
    if (missing[node] == 0 && nodes.plan(node).stage() == Kind.Stage.PLAIN) {
      maker.fill(node);
    }
  }

  private void await(int index, int node, int ordinal) {
    session.charge(24);
    int target = graph.edges.get(index);
    waiters.add(node);
    waiters.add(ordinal);
    waiters.add(lastWaiter[target]);
    lastWaiter[target] = waiters.size() - 2;
  }

  /** Makes a node if need be, after any of its parts that are not made. */
  private void makeWithParts(int root) throws IllegalAccessException {
    if (nodes.objects[root] != null) {
      return;
    }
    Ints stack = new Ints(); // Two ints to a node: its number, and its next edge.
    push(root, stack);
    while (stack.size() > 0) {
      int index = stack.removeLast();
      int node = stack.last();
      if (index == nodes.partsEnd(node)) {
        make(stack.removeLast());
      } else {
        stack.add(index + 1);
        if (nodes.isUnmadeAt(index)) {
          push(graph.edges.get(index), stack);
        }
      }
    }
  }

  private void push(int node, Ints stack) {
    if (started.get(node)) {
      throw Refusal.corrupt("an immutable object is part of itself");
    }
    started.set(node);
    stack.add(node);
    stack.add(nodes.partsStart(node));
  }

  private void make(int node) throws IllegalAccessException {
    maker.make(node, components);
    linkFields(node);
    fillWhenReady(node);
    for (int next = lastWaiter[node]; next != 0; next = waiters.get(next + 1)) {
      int waiter = waiters.get(next - 1);
      if (waiters.get(next) == CONTENT) {
        missing[waiter]--;
        fillIfPlainAndReady(waiter);
      } else {
        maker.link(waiter, waiters.get(next));
      }
    }
  }
}
