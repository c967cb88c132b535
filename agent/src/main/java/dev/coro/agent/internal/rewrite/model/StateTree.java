package dev.coro.agent.internal.rewrite.model;

import dev.coro.agent.internal.flow.TypeState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Opcodes;

/**
 * Groups a twin's waits by the variables that they have, so that they share their save and restore
 * code. Each variable is handled at the highest node below which all waits have it. As scopes nest,
 * that is mostly one node, and the code grows with waits plus locals and not with their product.
 *
 * <p>Waits are numbered in the order of the leaves, so a comparison of the pc chooses a branch.
 */
public final class StateTree {
  /** The most values that one call saves. */
  private static final int MAX_GROUP = 8;

  /** The variables that all waits here have, but not all of the parent's. */
  public final List<Variable> variables;

  /** None for a leaf; else those that have some variable, and those that do not. */
  public final List<StateTree> branches;

  /**
   * Those of the variables that are live at a wait here, split up by the method that saves them.
   */
  public final List<List<Variable>> groups;

  public final int firstPc;

  /** The number of its first group. Groups are numbered node by node, parents first. */
  public final int firstGroup;

  private final int nextGroup;

  /** The waits here, by their index in the method. */
  private final BitSet members;

  StateTree(BitSet members, List<Variable> candidates, int firstPc, int firstGroup) {
    this.members = members;
    this.firstPc = firstPc;
    this.firstGroup = firstGroup;
    List<Variable> common = new ArrayList<>();
    List<Variable> rest = new ArrayList<>();
    BitSet widest = new BitSet();
    for (Variable variable : candidates) {
      BitSet having = (BitSet) members.clone();
      having.and(variable.typedAt());
      if (having.equals(members)) {
        common.add(variable);
      } else if (!having.isEmpty()) {
        rest.add(variable);
        widest = having.cardinality() > widest.cardinality() ? having : widest;
      }
    }
    variables = List.copyOf(common);
    groups = group();
    if (rest.isEmpty()) {
      branches = List.of();
      nextGroup = firstGroup + groups.size();
    } else {
      BitSet others = (BitSet) members.clone();
      others.andNot(widest);
      StateTree first = new StateTree(widest, rest, firstPc, firstGroup + groups.size());
      StateTree second = new StateTree(others, rest, firstPc + first.size(), first.nextGroup);
      branches = List.of(first, second);
      nextGroup = second.nextGroup;
    }
  }

  private List<List<Variable>> group() {
    List<Variable> saved = new ArrayList<>();
    for (Variable variable : variables) {
      if (saves(variable)) {
        saved.add(variable);
      }
    }
    List<List<Variable>> split = new ArrayList<>();
    for (int from = 0; from < saved.size(); from += MAX_GROUP) {
      split.add(List.copyOf(saved.subList(from, Math.min(from + MAX_GROUP, saved.size()))));
    }
    return List.copyOf(split);
  }

  /** Returns the number of waits here. */
  public int size() {
    return members.cardinality();
  }

  /** Returns whether one of its variables is live at any wait here. */
  public boolean saves(Variable variable) {
    return variable.liveAt().intersects(members);
  }

  /** Returns the types of the slots, given those that the parent has settled. */
  public List<Object> locals(List<Object> inherited) {
    List<Object> locals = new ArrayList<>(inherited);
    for (Variable variable : variables) {
      while (locals.size() < variable.slot() + TypeState.size(variable.type())) {
        locals.add(Opcodes.TOP);
      }
      locals.set(variable.slot(), variable.type());
    }
    return locals;
  }

  /** Fills in the pc of each wait here, at its index in the method. */
  void number(int[] pcs) {
    for (StateTree branch : branches) {
      branch.number(pcs);
    }
    if (branches.isEmpty()) {
      int pc = firstPc;
      for (int i = members.nextSetBit(0); i >= 0; i = members.nextSetBit(i + 1)) {
        pcs[i] = pc++;
      }
    }
  }
}
