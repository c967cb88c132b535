package dev.coro.internal.save.read;

import dev.coro.internal.save.format.Ints;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Tells whether what a removed or retyped field held can still be made, for {@code field(...)} to
 * read. Its class may have gone with the field.
 */
final class Leftovers {
  private final SavedGraph graph;
  private final Session session;

  /** The objects that reach no missing class. */
  private final BitSet whole = new BitSet();

  private final Map<String, Boolean> gone = new HashMap<>();

  Leftovers(SavedGraph graph, Session session) {
    this.graph = graph;
    this.session = session;
  }

  /** Takes the objects that the load needs in any case, which this does not enter. */
  boolean canBeMade(SavedField field, int node, IntPredicate needed) {
    if (isGone(field.typeName())) {
      return false;
    }
    Ints reached = new Ints();
    visit(node, needed, reached);
    for (int i = 0; i < reached.size(); i++) {
      int at = reached.get(i);
      SavedClass saved = graph.type(at).savedClass;
      if (saved != null && saved.find().type() == null) {
        for (int back = 0; back < reached.size(); back++) {
          whole.clear(reached.get(back));
        }
        return false;
      }
      int end = graph.firstEdge.get(at + 1);
      session.chargeHashing(end - graph.firstEdge.get(at));
      for (int edge = graph.firstEdge.get(at); edge < end; edge++) {
        visit(graph.edges.get(edge), needed, reached);
      }
    }
    return true;
  }

  private void visit(int node, IntPredicate needed, Ints reached) {
    if (node > 0 && !needed.test(node) && !whole.get(node)) {
      whole.set(node);
      reached.add(node);
    }
  }

  private boolean isGone(String typeName) {
    return gone.computeIfAbsent(
        typeName.replace("[]", ""),
        name ->
            !name.contains("$$")
                && session.settings.allowed().covers(session.renamedClass(name))
                && session.findClass(name) == null);
  }
}
