package dev.coro.agent.internal.outline;

import dev.coro.agent.internal.flow.ControlFlow;
import dev.coro.internal.script.Local;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Answers from a method's table of local variables. It is stale once the method is changed. */
public final class LocalNames {
  private final MethodNode method;
  private final Map<Integer, List<LocalVariableNode>> bySlot = new HashMap<>();

  public LocalNames(MethodNode method) {
    this.method = method;
    for (LocalVariableNode local :
        Objects.requireNonNullElse(method.localVariables, List.<LocalVariableNode>of())) {
      bySlot.computeIfAbsent(local.index, unused -> new ArrayList<>()).add(local);
    }
  }

  /** Returns the variable that is in a slot at a node, if the source has one there. */
  public @Nullable LocalVariableNode at(AbstractInsnNode node, int slot) {
    int at = indexOf(node);
    for (LocalVariableNode local : bySlot.getOrDefault(slot, List.of())) {
      if (indexOf(local.start) <= at && at < indexOf(local.end)) {
        return local;
      }
    }
    return null;
  }

  /** Returns the variable that an instruction reads or writes. One begins after its first store. */
  public @Nullable LocalVariableNode usedBy(AbstractInsnNode node, int slot) {
    LocalVariableNode local = at(node, slot);
    return local == null && isStore(node) && node.getNext() != null
        ? at(node.getNext(), slot)
        : local;
  }

  /** Returns a variable's initializer, as {@link Local#initializer} has it. */
  public String initializerOf(LocalVariableNode local) {
    AbstractInsnNode store = local.start.getPrevious();
    if (!(store instanceof VarInsnNode access) || !isStore(store) || access.var != local.index) {
      return "";
    }
    AbstractInsnNode value = store.getPrevious();
    // A stack map frame would mean that the value can also come from elsewhere.
    while (value instanceof LabelNode
        || value instanceof LineNumberNode
        || value.getOpcode() == Opcodes.CHECKCAST) {
      value = value.getPrevious();
    }
    String constant = constantOf(value);
    return constant.isEmpty() || isEnteredByJump(local) ? "" : constant;
  }

  /** Returns whether another branch gives the variable its first value too. */
  private boolean isEnteredByJump(LocalVariableNode local) {
    for (AbstractInsnNode node = local.start; node != null; node = node.getPrevious()) {
      for (LabelNode target : ControlFlow.targets(node)) {
        if (indexOf(local.start) <= indexOf(target) && indexOf(target) < indexOf(local.end)) {
          return true;
        }
      }
    }
    return false;
  }

  private static String constantOf(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    if (node instanceof LdcInsnNode load) {
      return load.cst instanceof Number || load.cst instanceof String
          ? Local.initializerOf(load.cst)
          : "";
    } else if (node instanceof IntInsnNode number && opcode != Opcodes.NEWARRAY) {
      return Local.initializerOf(number.operand);
    } else if (opcode < Opcodes.ACONST_NULL || opcode > Opcodes.DCONST_1) {
      return "";
    }
    @Nullable Object[] constants = {null, -1, 0, 1, 2, 3, 4, 5, 0L, 1L, 0f, 1f, 2f, 0d, 1d};
    return Local.initializerOf(constants[opcode - Opcodes.ACONST_NULL]);
  }

  static boolean isStore(AbstractInsnNode node) {
    return node.getOpcode() >= Opcodes.ISTORE && node.getOpcode() <= Opcodes.ASTORE;
  }

  private int indexOf(AbstractInsnNode node) {
    return method.instructions.indexOf(node);
  }
}
