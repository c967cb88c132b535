package dev.coro.agent.internal.flow;

import java.util.Arrays;
import java.util.BitSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Where a method holds a monitor. Where paths disagree, it counts as held. */
public final class Monitors {
  private static final int UNREACHED = -1;

  /** Ends the count in a loop that enters more monitors than it leaves. */
  private static final int MANY = 64;

  private final ControlFlow flow;
  private final int[] depths;
  private final BitSet open = new BitSet();

  public Monitors(ControlFlow flow) {
    this.flow = flow;
    depths = new int[flow.nodes.length];
    Arrays.fill(depths, UNREACHED);
    reach(0, 0);
    for (int at = 0; at >= 0; at = open.nextSetBit(0)) {
      open.clear(at);
      int opcode = flow.nodes[at].getOpcode();
      int change = opcode == Opcodes.MONITORENTER ? 1 : opcode == Opcodes.MONITOREXIT ? -1 : 0;
      for (int next : flow.successors[at]) {
        reach(next, depths[at] == MANY ? MANY : Math.max(0, depths[at] + change));
      }
      for (int handler : flow.handlers[at]) {
        reach(handler, depths[at]);
      }
    }
  }

  /** Returns whether an instruction can be reached, and only with no monitor held. */
  public boolean isFree(AbstractInsnNode node) {
    return depths[flow.indexOf(node)] == 0;
  }

  public boolean isHeld(AbstractInsnNode node) {
    return depths[flow.indexOf(node)] > 0;
  }

  private void reach(int node, int depth) {
    if (depth > depths[node]) {
      depths[node] = depth;
      open.set(node);
    }
  }
}
