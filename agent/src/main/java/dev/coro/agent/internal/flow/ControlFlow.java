package dev.coro.agent.internal.flow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** The edges between a method's nodes, by their index. It is stale once the method is changed. */
public final class ControlFlow {
  private static final int[] NONE = {};

  final AbstractInsnNode[] nodes;
  final int[][] successors;

  /** The handlers that each node can reach, which end with the first that catches everything. */
  final int[][] handlers;

  private final InsnList code;

  public ControlFlow(MethodNode method) {
    code = method.instructions;
    nodes = code.toArray();
    successors = new int[nodes.length][];
    handlers = new int[nodes.length][];
    Arrays.fill(handlers, NONE);
    for (int i = 0; i < nodes.length; i++) {
      successors[i] = successorsOf(nodes[i], i);
    }
    BitSet caughtAll = new BitSet();
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      int end = indexOf(block.end);
      for (int i = indexOf(block.start); i < end; i++) {
        if (!caughtAll.get(i) && canThrow(nodes[i].getOpcode())) {
          handlers[i] = Arrays.copyOf(handlers[i], handlers[i].length + 1);
          handlers[i][handlers[i].length - 1] = indexOf(block.handler);
          caughtAll.set(i, block.type == null);
        }
      }
    }
  }

  public int indexOf(AbstractInsnNode node) {
    return code.indexOf(node);
  }

  /** Returns whether an exception at an instruction could be caught in this method. */
  public boolean isGuarded(AbstractInsnNode node) {
    return handlers[indexOf(node)].length > 0;
  }

  /** Returns the first real instruction at or after a node. */
  public static @Nullable AbstractInsnNode instructionAt(@Nullable AbstractInsnNode from) {
    AbstractInsnNode node = from;
    while (node != null && node.getOpcode() < 0) {
      node = node.getNext();
    }
    return node;
  }

  /** Returns the places that a jump or switch can lead to. */
  public static List<LabelNode> targets(AbstractInsnNode node) {
    if (node instanceof JumpInsnNode jump) {
      return List.of(jump.label);
    } else if (node instanceof TableSwitchInsnNode table) {
      return withDefault(table.labels, table.dflt);
    } else if (node instanceof LookupSwitchInsnNode lookup) {
      return withDefault(lookup.labels, lookup.dflt);
    }
    return List.of();
  }

  public static boolean fallsThrough(int opcode) {
    return opcode != Opcodes.GOTO
        && opcode != Opcodes.ATHROW
        && (opcode < Opcodes.TABLESWITCH || opcode > Opcodes.RETURN);
  }

  private static List<LabelNode> withDefault(List<LabelNode> cases, LabelNode otherwise) {
    List<LabelNode> labels = new ArrayList<>(cases);
    labels.add(otherwise);
    return labels;
  }

  private int[] successorsOf(AbstractInsnNode node, int index) {
    List<LabelNode> targets = targets(node);
    boolean next = fallsThrough(node.getOpcode()) && index + 1 < nodes.length;
    int[] found = new int[targets.size() + (next ? 1 : 0)];
    Arrays.fill(found, index + 1);
    for (int i = 0; i < targets.size(); i++) {
      found[i] = indexOf(targets.get(i));
    }
    return found;
  }

  /** Leaves out what compilers put between a monitorenter and the range of its handler. */
  private static boolean canThrow(int opcode) {
    return opcode > Opcodes.SIPUSH
        && opcode != Opcodes.GOTO
        && (opcode < Opcodes.ILOAD || opcode > Opcodes.ALOAD)
        && (opcode < Opcodes.ISTORE || opcode > Opcodes.ASTORE);
  }
}
