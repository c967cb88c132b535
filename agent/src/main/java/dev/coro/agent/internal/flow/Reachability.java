package dev.coro.agent.internal.flow;

import java.util.Arrays;
import java.util.BitSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.JumpInsnNode;

/** Finds the nodes of a method that can run, when something is known of its booleans. */
public final class Reachability {
  /** Knows what the booleans that a method tests can be. */
  public interface Tests {
    /** Returns whether the operand of a jump can have a value, if only these nodes can run. */
    boolean canBe(JumpInsnNode jump, boolean value, BitSet reached);
  }

  private Reachability() {}

  /** Returns the indexes of the nodes that can run. */
  public static BitSet of(ControlFlow flow, Tests tests) {
    BitSet reached = new BitSet();
    reached.set(0);
    int before = 0;
    while (before < reached.cardinality()) {
      before = reached.cardinality();
      for (int at = 0; at >= 0; at = reached.nextSetBit(at + 1)) {
        advance(flow, at, tests, reached);
      }
    }
    return reached;
  }

  private static void advance(ControlFlow flow, int at, Tests tests, BitSet reached) {
    if (flow.nodes[at] instanceof JumpInsnNode jump
        && (jump.getOpcode() == Opcodes.IFEQ || jump.getOpcode() == Opcodes.IFNE)) {
      boolean jumpsIf = jump.getOpcode() == Opcodes.IFNE;
      if (tests.canBe(jump, jumpsIf, reached)) {
        reached.set(flow.indexOf(jump.label));
      }
      if (tests.canBe(jump, !jumpsIf, reached)) {
        reached.set(at + 1);
      }
    } else {
      Arrays.stream(flow.successors[at]).forEach(reached::set);
      Arrays.stream(flow.handlers[at]).forEach(reached::set);
    }
  }
}
