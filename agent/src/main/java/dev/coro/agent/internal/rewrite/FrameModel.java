package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.flow.ControlFlow;
import dev.coro.agent.internal.flow.Liveness;
import dev.coro.internal.frame.Contract;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/** Describes the frame class of a twin: its fields, its waits and its name. */
final class FrameModel {
  /** The most values that one call saves. */
  private static final int MAX_GROUP = 8;

  final StateTree tree;
  final long hash;
  final String className;

  /** What {@code Bootstraps.frame} takes after the version. */
  final List<Object> arguments = new ArrayList<>();

  private final Host host;
  private final MethodNode method;
  private final List<Site> sites;
  private final Slots slots;

  /** Models the frame of a method that has not been changed since its flow was taken. */
  FrameModel(
      Host host,
      MethodNode method,
      ControlFlow flow,
      List<Site> sites,
      Slots slots,
      int receiverSlot) {
    this.host = host;
    this.method = method;
    this.sites = sites;
    this.slots = slots;
    List<Variable> variables = variables(new Liveness(flow, slots.carrier()), receiverSlot);
    BitSet all = new BitSet();
    all.set(0, sites.size());
    tree = new StateTree(sites, all, variables, 0);

    char[] lines = new char[sites.size()];
    char[] guarded = new char[sites.size()];
    CodeHash code = new CodeHash().add(method);
    Map<AbstractInsnNode, Integer> offsets = CodeHash.offsets(method);
    for (Site site : sites) {
      lines[site.pc] = (char) site.line;
      guarded[site.pc] = site.guarded ? '1' : '0';
      code.add(offsets.get(site.call)).add(site.pc);
    }
    List<Object> fields = new ArrayList<>();
    int receiver = -1;
    for (Variable variable : variables) {
      if (!variable.liveAt.isEmpty()) {
        variable.field = fields.size() / 3;
        receiver = variable.slot == receiverSlot ? variable.field : receiver;
        describe(variable, flow, fields);
        code.add(variable.descriptor()).add(fields.get(fields.size() - 2));
      }
    }
    StringBuilder groups = new StringBuilder();
    group(tree, groups, 0);
    hash = code.add(groups.toString()).value();
    className = Contract.className(host.name(), hash);
    arguments.addAll(
        List.of(
            hash,
            method.name,
            host.typeArgument(method.desc),
            receiver,
            host.sourceFile(),
            new String(lines),
            new String(guarded),
            groups.toString()));
    arguments.addAll(fields);
  }

  /** Numbers the groups of a node and of those below it, and returns the next number. */
  private static int group(StateTree node, StringBuilder out, int first) {
    List<Variable> saved = new ArrayList<>();
    for (Variable variable : node.variables) {
      if (node.saves(variable)) {
        saved.add(variable);
      }
    }
    int next = first;
    for (int from = 0; from < saved.size(); from += MAX_GROUP) {
      List<Variable> group = saved.subList(from, Math.min(from + MAX_GROUP, saved.size()));
      node.groups.put(next++, group);
      for (Variable variable : group) {
        out.append((char) (variable.field + 1));
      }
      out.append(Contract.END_OF_GROUP);
    }
    for (StateTree branch : node.branches) {
      next = group(branch, out, next);
    }
    return next;
  }

  private List<Variable> variables(Liveness liveness, int receiverSlot) {
    List<Variable> variables = new ArrayList<>();
    for (int slot = 0, end = 1; slot < end; slot++) {
      Map<Object, Variable> byType = new LinkedHashMap<>();
      for (int i = 0; i < sites.size(); i++) {
        Site site = sites.get(i);
        end = Math.max(end, site.saved.size());
        Object type = slot < site.saved.size() ? site.saved.get(slot) : Opcodes.TOP;
        if (type.equals(Opcodes.TOP) || (slot >= slots.carrier() && slot <= slots.depth())) {
          continue;
        }
        Variable variable = byType.get(type);
        if (variable == null) {
          variable = new Variable(slot, type);
          byType.put(type, variable);
        }
        variable.typedAt.set(i);
        boolean live =
            slot > slots.depth()
                || slot == receiverSlot
                || host.debugging()
                || liveness.isLiveAcross(site.call, slot);
        variable.liveAt.set(i, live && !type.equals(Opcodes.NULL));
      }
      variables.addAll(byType.values());
    }
    return variables;
  }

  /** Adds a variable's descriptor, usage and names: see {@code FrameLayout.Variable}. */
  private void describe(Variable variable, ControlFlow flow, List<Object> out) {
    List<LocalVariableNode> declared = new ArrayList<>();
    for (LocalVariableNode local : method.localVariables) {
      if (local.index == variable.slot) {
        declared.add(local);
      }
    }
    String unnamed = "";
    if (method.localVariables.isEmpty() && variable.slot < slots.carrier()) {
      unnamed =
          variable.slot == 0 && (method.access & Opcodes.ACC_STATIC) == 0
              ? "Lthis"
              : "Llocal" + variable.slot;
    }
    char[] usage = new char[sites.size()];
    Arrays.fill(usage, Contract.DEAD);
    List<String> names = new ArrayList<>();
    for (int i = variable.liveAt.nextSetBit(0); i >= 0; i = variable.liveAt.nextSetBit(i + 1)) {
      int at = flow.indexOf(sites.get(i).call);
      String name = unnamed;
      for (LocalVariableNode local : declared) {
        if (flow.indexOf(local.start) <= at && at < flow.indexOf(local.end)) {
          name = local.desc.charAt(0) + local.name;
        }
      }
      if (!names.contains(name)) {
        names.add(name);
      }
      usage[sites.get(i).pc] = (char) (Contract.FIRST_NAME + names.indexOf(name));
    }
    out.addAll(List.of(variable.descriptor(), new String(usage), String.join(";", names)));
  }
}
