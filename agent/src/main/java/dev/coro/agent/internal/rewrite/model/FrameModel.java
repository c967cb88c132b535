package dev.coro.agent.internal.rewrite.model;

import dev.coro.agent.internal.flow.ControlFlow;
import dev.coro.agent.internal.flow.Liveness;
import dev.coro.agent.internal.outline.LocalNames;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.FrameLayout;
import dev.coro.internal.link.BootstrapArguments.OfFrame;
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
public final class FrameModel {
  /** Keeps {@link #nullLocals} within a constant of a class file, at three bytes a character. */
  private static final int MAX_NULLS = 10_000;

  public final StateTree tree;
  public final long hash;
  public final String className;

  public final OfFrame arguments;

  /** The pc of each wait, by its index in the method. */
  private final int[] pcs;

  private final Host host;
  private final MethodNode method;
  private final Liveness liveness;
  final List<WaitPoint> waits;
  final Slots slots;
  final int receiverSlot;
  final List<Variable> variables;

  /** Models the frame of a method that has not been changed since its flow was taken. */
  public FrameModel(
      Host host,
      MethodNode method,
      ControlFlow flow,
      List<WaitPoint> waits,
      Slots slots,
      int receiverSlot) {
    this.host = host;
    this.method = method;
    this.waits = waits;
    this.slots = slots;
    this.receiverSlot = receiverSlot;
    this.liveness = new Liveness(flow, slots.carrier());
    this.variables = variables();
    BitSet all = new BitSet();
    all.set(0, waits.size());
    tree = new StateTree(all, variables, 0, 0);
    pcs = new int[waits.size()];
    tree.number(pcs);

    char[] lines = new char[waits.size()];
    char[] guarded = new char[waits.size()];
    CodeHash code = new CodeHash().add(method);
    Map<AbstractInsnNode, Integer> offsets = CodeHash.offsets(method);
    for (int i = 0; i < pcs.length; i++) {
      lines[pcs[i]] = (char) waits.get(i).line();
      guarded[pcs[i]] = waits.get(i).guarded() ? '1' : '0';
      code.add(offsets.get(waits.get(i).call())).add(pcs[i]);
    }
    List<FrameLayout.Variable> fields = new ArrayList<>();
    int receiver = -1;
    for (Variable variable : variables) {
      if (variable.field() != Variable.NO_FIELD) {
        receiver = variable.slot() == receiverSlot ? variable.field() : receiver;
        FrameLayout.Variable field = describe(variable, flow);
        fields.add(field);
        code.add(field.descriptor()).add(field.usage());
      }
    }
    StringBuilder groups = new StringBuilder();
    listGroups(tree, groups);
    hash = code.add(groups.toString()).value();
    className = Contract.className(host.name(), hash);
    arguments =
        new OfFrame(
            hash,
            method.name,
            host.typeArgument(method.desc),
            receiver,
            host.sourceFile(),
            new String(lines),
            new String(guarded) + nullLocals(flow),
            groups.toString(),
            List.copyOf(fields));
  }

  /** Returns the pc of a wait, given its index in the method. */
  public int pc(int wait) {
    return pcs[wait];
  }

  private static void listGroups(StateTree node, StringBuilder out) {
    for (List<Variable> group : node.groups) {
      for (Variable variable : group) {
        out.append((char) (variable.field() + 1));
      }
      out.append(Contract.END_OF_GROUP);
    }
    for (StateTree branch : node.branches) {
      listGroups(branch, out);
    }
  }

  /** Returns whether the code after a call may read a slot. */
  boolean isNeeded(AbstractInsnNode call, int slot) {
    return slot > slots.depth() || slot == receiverSlot || liveness.isLiveAcross(call, slot);
  }

  private List<Variable> variables() {
    LocalNames names = host.expectsPatches() ? new LocalNames(method) : null;
    int end = 0;
    for (WaitPoint wait : waits) {
      end = Math.max(end, wait.saved().size());
    }
    List<Variable> variables = new ArrayList<>();
    int fields = 0;
    for (int slot = 0; slot < end; slot++) {
      for (Map.Entry<Object, BitSet> typed : typesOf(slot).entrySet()) {
        BitSet typedAt = typed.getValue();
        BitSet liveAt = new BitSet();
        if (!typed.getKey().equals(Opcodes.NULL)) {
          for (int i = typedAt.nextSetBit(0); i >= 0; i = typedAt.nextSetBit(i + 1)) {
            AbstractInsnNode call = waits.get(i).call();
            boolean named = names != null && names.at(call, slot) != null;
            liveAt.set(i, host.debugging() || named || isNeeded(call, slot));
          }
        }
        int field = liveAt.isEmpty() ? Variable.NO_FIELD : fields++;
        variables.add(new Variable(slot, typed.getKey(), typedAt, liveAt, field));
      }
    }
    return variables;
  }

  /** Returns each type that a slot has at some wait, with those waits. */
  private Map<Object, BitSet> typesOf(int slot) {
    Map<Object, BitSet> types = new LinkedHashMap<>();
    if (slot >= slots.carrier() && slot <= slots.depth()) {
      return types;
    }
    for (int i = 0; i < waits.size(); i++) {
      List<Object> saved = waits.get(i).saved();
      if (slot < saved.size() && !saved.get(slot).equals(Opcodes.TOP)) {
        BitSet at = types.get(saved.get(slot));
        if (at == null) {
          at = new BitSet();
          types.put(saved.get(slot), at);
        }
        at.set(i);
      }
    }
    return types;
  }

  /** Lists, as {@code FrameLayout} takes them, the live locals that can only be null at a wait. */
  private String nullLocals(ControlFlow flow) {
    String[] names = new String[waits.size()];
    Arrays.fill(names, "");
    boolean any = false;
    for (int i = 0; i < waits.size(); i++) {
      WaitPoint wait = waits.get(i);
      if (!wait.saved().contains(Opcodes.NULL)) {
        continue;
      }
      int at = flow.indexOf(wait.call());
      for (LocalVariableNode local : method.localVariables) {
        if (local.index < wait.saved().size()
            && wait.saved().get(local.index).equals(Opcodes.NULL)
            && flow.indexOf(local.start) <= at
            && at < flow.indexOf(local.end)
            && (host.debugging() || isNeeded(wait.call(), local.index))) {
          names[pcs[i]] += names[pcs[i]].isEmpty() ? local.name : "/" + local.name;
          any = true;
        }
      }
    }
    String all = any ? ";" + String.join(";", names) : "";
    return all.length() > MAX_NULLS ? "" : all;
  }

  private FrameLayout.Variable describe(Variable variable, ControlFlow flow) {
    List<LocalVariableNode> declared = new ArrayList<>();
    for (LocalVariableNode local : method.localVariables) {
      if (local.index == variable.slot()) {
        declared.add(local);
      }
    }
    String unnamed = "";
    if (method.localVariables.isEmpty() && variable.slot() < slots.carrier()) {
      unnamed =
          variable.slot() == 0 && (method.access & Opcodes.ACC_STATIC) == 0
              ? "Lthis"
              : "Llocal" + variable.slot();
    }
    char[] usage = new char[waits.size()];
    Arrays.fill(usage, Contract.DEAD);
    List<String> names = new ArrayList<>();
    for (int i = variable.liveAt().nextSetBit(0); i >= 0; i = variable.liveAt().nextSetBit(i + 1)) {
      int at = flow.indexOf(waits.get(i).call());
      String name = unnamed;
      for (LocalVariableNode local : declared) {
        if (flow.indexOf(local.start) <= at && at < flow.indexOf(local.end)) {
          name = local.desc.charAt(0) + local.name;
        }
      }
      if (!names.contains(name)) {
        names.add(name);
      }
      usage[pcs[i]] = (char) (Contract.FIRST_NAME + names.indexOf(name));
    }
    return new FrameLayout.Variable(
        variable.descriptor(), new String(usage), String.join(";", names));
  }
}
