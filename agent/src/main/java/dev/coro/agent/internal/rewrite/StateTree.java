package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.flow.TypeState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.LabelNode;

/**
 * Groups a twin's waits by the variables that they have, so that they share their save and restore
 * code. Each variable is handled at the highest node below which all waits have it. As scopes nest,
 * that is mostly one node, and the code grows with waits plus locals and not with their product.
 *
 * <p>Waits are numbered in the order of the leaves, so a comparison of the pc chooses a branch.
 */
final class StateTree {
  /** The variables that all waits here have, but not all of the parent's. */
  final List<Variable> variables = new ArrayList<>();

  /** The waits here, by their index in the method. */
  final BitSet members;

  /** None for a leaf; else those that have some variable, and those that do not. */
  final List<StateTree> branches = new ArrayList<>();

  /**
   * Those of the variables that are live at a wait here, split up by the method that saves them.
   */
  final Map<Integer, List<Variable>> groups = new TreeMap<>();

  /** A leaf's waits. */
  final List<Site> sites = new ArrayList<>();

  /** Where a leaf's waits go to be saved. */
  final LabelNode save = new LabelNode();

  final int firstPc;

  StateTree(List<Site> all, BitSet members, List<Variable> candidates, int firstPc) {
    this.members = members;
    this.firstPc = firstPc;
    List<Variable> rest = new ArrayList<>();
    BitSet widest = new BitSet();
    for (Variable variable : candidates) {
      BitSet having = (BitSet) members.clone();
      having.and(variable.typedAt);
      if (having.equals(members)) {
        variables.add(variable);
      } else if (!having.isEmpty()) {
        rest.add(variable);
        widest = having.cardinality() > widest.cardinality() ? having : widest;
      }
    }
    if (rest.isEmpty()) {
      for (int i = members.nextSetBit(0); i >= 0; i = members.nextSetBit(i + 1)) {
        all.get(i).pc = firstPc + sites.size();
        all.get(i).save = save;
        sites.add(all.get(i));
      }
    } else {
      BitSet others = (BitSet) members.clone();
      others.andNot(widest);
      branches.add(new StateTree(all, widest, rest, firstPc));
      branches.add(new StateTree(all, others, rest, firstPc + widest.cardinality()));
    }
  }

  /** Returns whether one of its variables is live at any wait here. */
  boolean saves(Variable variable) {
    return variable.liveAt.intersects(members);
  }

  /** Returns the types of the slots, given those that the parent has settled. */
  List<Object> locals(List<Object> inherited) {
    List<Object> locals = new ArrayList<>(inherited);
    for (Variable variable : variables) {
      while (locals.size() < variable.slot + TypeState.size(variable.type)) {
        locals.add(Opcodes.TOP);
      }
      locals.set(variable.slot, variable.type);
    }
    return locals;
  }
}
