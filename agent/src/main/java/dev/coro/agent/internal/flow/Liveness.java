package dev.coro.agent.internal.flow;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Which local slots may still be read, by later code or by an exception handler. */
public final class Liveness {
  private final ControlFlow flow;
  private final int words;

  /** For each node, a row of bits: the slots that are live before it. */
  private final long[] live;

  public Liveness(ControlFlow flow, int maxLocals) {
    this.flow = flow;
    words = maxLocals / 64 + 1;
    live = new long[flow.nodes.length * words];
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int node = flow.nodes.length - 1; node >= 0; node--) {
        for (int word = 0; word < words; word++) {
          long bits = before(node, word);
          changed |= bits != live[node * words + word];
          live[node * words + word] = bits;
        }
      }
    }
  }

  /** Returns whether a slot's value matters after a call, however that call ends. */
  public boolean isLiveAcross(AbstractInsnNode call, int slot) {
    return (live[flow.indexOf(call) * words + (slot >>> 6)] & (1L << slot)) != 0;
  }

  private long before(int node, int word) {
    long bits = 0;
    for (int next : flow.successors[node]) {
      bits |= live[next * words + word];
    }
    if (flow.nodes[node] instanceof VarInsnNode access && access.var >>> 6 == word) {
      bits =
          access.getOpcode() < Opcodes.ISTORE
              ? bits | (1L << access.var)
              : bits & ~(1L << access.var);
    } else if (flow.nodes[node] instanceof IincInsnNode increment && increment.var >>> 6 == word) {
      bits |= 1L << increment.var;
    }
    for (int handler : flow.handlers[node]) {
      bits |= live[handler * words + word];
    }
    return bits;
  }
}
