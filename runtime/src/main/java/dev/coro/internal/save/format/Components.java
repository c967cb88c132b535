package dev.coro.internal.save.format;

/**
 * The strongly connected components of a graph of objects, by Pearce's algorithm, with no
 * recursion. A component comes after all that it refers to, and its members are in post-order.
 */
public final class Components {
  private final Ints firstEdge;
  private final Ints edges;

  /** 0 until visited; then the lowest visit number reached; then {@code MAX_VALUE} - component. */
  private final int[] rank;

  private final Ints members;
  private final Ints ends;
  private final Ints finished = new Ints();

  /**
   * Finds the components that node 0 reaches.
   *
   * @param firstEdge where each node's edges begin, and lastly where they all end
   * @param edges the targets; one that is negative is no node
   */
  public Components(Ints firstEdge, Ints edges) {
    this.firstEdge = firstEdge;
    this.edges = edges;
    this.rank = new int[firstEdge.size() - 1];
    members = new Ints(rank.length);
    ends = new Ints(rank.length);
    search();
  }

  public int count() {
    return ends.size();
  }

  /** Where a component begins among the {@link #member members}. */
  public int start(int component) {
    return component == 0 ? 0 : ends.get(component - 1);
  }

  public int end(int component) {
    return ends.get(component);
  }

  public int member(int index) {
    return members.get(index);
  }

  /** Whether each of two nodes reaches the other. */
  public boolean together(int one, int other) {
    return rank[one] == rank[other];
  }

  private void search() {
    Ints path = new Ints(); // Three ints to a step: the node, its visit number and its next edge.
    int visits = 1;
    int node = 0;
    int visit = 1;
    int edge = firstEdge.get(0);
    rank[0] = 1;
    while (true) {
      if (edge == firstEdge.get(node + 1)) {
        finish(node, visit);
        if (path.size() == 0) {
          return;
        }
        edge = path.removeLast();
        visit = path.removeLast();
        node = path.removeLast();
      }
      int target = edges.get(edge);
      if (target >= 0 && rank[target] == 0) {
        path.add(node);
        path.add(visit);
        path.add(edge);
        node = target;
        visit = ++visits;
        rank[node] = visit;
        edge = firstEdge.get(node);
      } else {
        if (target >= 0) {
          rank[node] = Math.min(rank[node], rank[target]);
        }
        edge++;
      }
    }
  }

  private void finish(int node, int visit) {
    finished.add(node);
    if (rank[node] < visit) {
      return;
    }
    int from = finished.size() - 1;
    while (from > 0 && rank[finished.get(from - 1)] >= visit) {
      from--;
    }
    for (int i = from; i < finished.size(); i++) {
      members.add(finished.get(i));
      rank[finished.get(i)] = Integer.MAX_VALUE - ends.size();
    }
    finished.truncate(from);
    ends.add(members.size());
  }
}
