package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.KnownIterators;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * In a program that saves, hands the iterators that a method may keep to the runtime, which can
 * then save a loop in progress:
 *
 * <pre>
 * iterator = Tracking.iterator(receiver, receiver.iterator());
 * </pre>
 */
final class TrackedIterators {
  private TrackedIterators() {}

  /** Returns whether a method has a call that {@link #find} could return. */
  static boolean mayHaveAny(MethodInfo method) {
    for (Call call : method.calls) {
      if (KnownIterators.isTrackable(call.signature())) {
        return true;
      }
    }
    return false;
  }

  /** Returns a visitor that tracks what leaves an original, and hands its code on. */
  static MethodVisitor inOriginal(String owner, MethodInfo method, MethodVisitor next) {
    return new MethodNode(Opcodes.ASM9, method.access, method.name, method.descriptor, null, null) {
      @Override
      public void visitEnd() {
        apply(owner, this, Set.of());
        accept(next);
      }
    };
  }

  /** Tracks what leaves the method, or lives across one of these waits. */
  static void apply(String owner, MethodNode method, Set<MethodInsnNode> waits) {
    List<MethodInsnNode> calls = find(owner, method, waits);
    for (MethodInsnNode call : calls) {
      for (int opcode : KnownIterators.copyingReceiver(call)) {
        method.instructions.insertBefore(call, new InsnNode(opcode));
      }
      method.instructions.insert(call, KnownIterators.tracking(call));
    }
    method.maxStack += calls.isEmpty() ? 0 : 1;
  }

  static List<MethodInsnNode> find(String owner, MethodNode method, Set<MethodInsnNode> waits) {
    List<MethodInsnNode> calls = new ArrayList<>();
    for (AbstractInsnNode node : method.instructions) {
      if (KnownIterators.isUntracked(node) && !(waits.isEmpty() && isOfPlainLoop(node))) {
        calls.add((MethodInsnNode) node);
      }
    }
    if (!calls.isEmpty()) {
      calls.retainAll(new HashSet<>(KeptIterators.findAllThatLeave(owner, method, waits)));
    }
    return calls;
  }

  /**
   * Returns whether the result goes into a local that is only stepped, which spares the analysis.
   */
  private static boolean isOfPlainLoop(AbstractInsnNode call) {
    if (!(call.getNext() instanceof VarInsnNode store) || store.getOpcode() != Opcodes.ASTORE) {
      return false;
    }
    AbstractInsnNode first = call;
    while (first.getPrevious() != null) {
      first = first.getPrevious();
    }
    for (AbstractInsnNode node = first; node != null; node = node.getNext()) {
      if (node instanceof VarInsnNode load
          && load.getOpcode() == Opcodes.ALOAD
          && load.var == store.var
          && !isStep(node.getNext())) {
        return false;
      }
    }
    return true;
  }

  private static boolean isStep(AbstractInsnNode node) {
    return node instanceof MethodInsnNode call
        && call.getOpcode() == Opcodes.INVOKEINTERFACE
        && call.desc.startsWith("()");
  }
}
