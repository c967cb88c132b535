package dev.coro.internal.save.read;

import dev.coro.internal.save.format.Budget;
import dev.coro.internal.save.format.Codes;
import dev.coro.internal.save.format.Ints;
import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.format.Source;
import dev.coro.internal.save.kind.Input;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A file's tables and references, parsed and checked. No class of the game's is loaded for this.
 *
 * <p>Objects are numbered from 1, and node 0 holds the roots and the statics. An <i>edge</i> is an
 * object's number, or the complement of an index into {@link #constants}.
 */
final class SavedGraph {
  static final int NULL = ~0;
  static final int ABSENT = ~1;

  /**
   * The heap that the loader itself needs for each object and each reference, with room to grow.
   */
  private static final int PER_OBJECT = 96;

  private static final int PER_EDGE = 12;

  final List<SavedClass> classes = new ArrayList<>();
  final List<SavedType> types = new ArrayList<>();
  final List<String> rootLabels = new ArrayList<>();
  final List<SavedField> statics;

  /** By node: its type, where its edges begin, and how many parts and bytes its kind wrote. */
  final Ints typeOf = new Ints();

  final Ints firstEdge = new Ints();
  final Ints parts = new Ints();
  final Ints kindBytes = new Ints();
  final Ints edges = new Ints();

  /** Null, what an absent weak reference reads as, and the strings and boxes. */
  final List<@Nullable Object> constants = new ArrayList<>(Arrays.asList(null, Input.ABSENT));

  /** The rest of the file: the objects' plain values. */
  final Source values;

  private final Budget budget;
  private final Ints strings = new Ints();
  private final Ints weakEdges = new Ints();
  private final Ints weakTargets = new Ints();

  SavedGraph(Source in, Session session) {
    values = in;
    budget = session.budget;
    for (int left = in.count(); left > 0; left--) {
      classes.add(new SavedClass(in, session));
    }
    for (int left = in.count(); left > 0; left--) {
      types.add(new SavedType(in, classes, budget));
    }
    for (int left = in.count(); left > 0; left--) {
      rootLabels.add(in.string(budget));
    }
    statics = SavedField.readAll(in, classes, budget);
    typeOf.add(-1);
    readNode(in, rootLabels.size() + statics.size(), false);
    for (int node = 1; node < typeOf.size(); node++) {
      SavedType type = type(node);
      readNode(in, type.references.length, !type.kindName.isEmpty());
    }
    firstEdge.add(edges.size());
    for (int i = 0; i < weakEdges.size(); i++) {
      weakTargets.add(in.index(size()));
    }
  }

  /** Leads the weak references to those of their targets that are loaded anyway. */
  void linkWeak(IntPredicate loaded) {
    for (int i = 0; i < weakEdges.size(); i++) {
      if (loaded.test(weakTargets.get(i))) {
        edges.set(weakEdges.get(i), weakTargets.get(i));
      }
    }
  }

  /** One more than the number of the last object. */
  int size() {
    return typeOf.size();
  }

  SavedType type(int node) {
    return types.get(typeOf.get(node));
  }

  private void readNode(Source in, int fields, boolean hasKind) {
    firstEdge.add(edges.size());
    for (int i = 0; i < fields; i++) {
      edges.add(readEdge(in, in.unsigned(), false));
    }
    int start = edges.size();
    long tail = 0;
    if (hasKind) {
      for (long code = in.unsigned(); code != Codes.END << Codes.TAG_BITS; code = in.unsigned()) {
        edges.add(readEdge(in, code, true));
      }
      tail = in.unsigned();
    }
    kindBytes.add(Source.checkIndex(tail >>> 1, in.left() + 1));
    parts.add((tail & 1) == 0 ? 0 : in.index(edges.size() - start + 1));
  }

  private int readEdge(Source in, long code, boolean mayBeWeak) {
    budget.charge(PER_EDGE);
    long operand = code >>> Codes.TAG_BITS;
    switch ((int) code & ((1 << Codes.TAG_BITS) - 1)) {
      case Codes.NEW_OBJECT -> {
        budget.charge(PER_OBJECT);
        typeOf.add(Source.checkIndex(operand, types.size()));
        return size() - 1;
      }
      case Codes.OLD_OBJECT -> {
        return Source.checkIndex(operand - 1, size() - 1) + 1;
      }
      case Codes.OLD_STRING -> {
        return strings.get(Source.checkIndex(operand, strings.size()));
      }
      default -> {
        return readValue(in, operand, mayBeWeak);
      }
    }
  }

  private int readValue(Source in, long code, boolean mayBeWeak) {
    if (code == Codes.NULL) {
      return NULL;
    }
    if (code == Codes.WEAK && mayBeWeak) {
      weakEdges.add(edges.size());
      return ABSENT;
    }
    budget.charge(32);
    int edge = ~constants.size();
    if (code == Codes.NEW_STRING) {
      constants.add(in.string(budget).intern());
      strings.add(edge);
    } else {
      char type =
          Primitives.DESCRIPTORS.charAt(
              Source.checkIndex(code - Codes.BOX, Primitives.DESCRIPTORS.length()));
      constants.add(Primitives.box(type, in.primitive(type)));
    }
    return edge;
  }
}
