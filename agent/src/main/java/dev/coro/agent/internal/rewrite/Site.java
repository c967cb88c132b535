package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.flow.TypeState;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A call in a twin at which it can suspend. */
final class Site {
  final MethodInsnNode call;

  /** The types of the twin's slots at the call. */
  final List<Object> locals;

  /** The types on the stack below the call's operands. */
  final List<Object> pending;

  /** The types of the slots when it is saved: the locals, and then the pending operands. */
  final List<Object> saved;

  final boolean guarded;
  final int line;
  final LabelNode resume = new LabelNode();

  /** Where a resume goes on, if not in the method's own code: see {@link LoopCopies}. */
  final InsnList afterResume = new InsnList();

  /**
   * The copies of the call in such code. They suspend as the call does, and resume where it does.
   */
  final List<MethodInsnNode> copies = new ArrayList<>();

  // These two are set by the StateTree.
  int pc;
  LabelNode save = new LabelNode();

  Site(
      MethodInsnNode call,
      List<Object> locals,
      List<Object> pending,
      Slots slots,
      boolean guarded) {
    this.call = call;
    this.locals = locals;
    this.pending = pending;
    this.guarded = guarded;
    this.line = lineOf(call);
    saved = new ArrayList<>(locals);
    while (saved.size() < slots.operands()) {
      saved.add(Opcodes.TOP);
    }
    saved.addAll(TypeState.bySlot(pending));
  }

  private static int lineOf(AbstractInsnNode call) {
    for (AbstractInsnNode node = call; node != null; node = node.getPrevious()) {
      if (node instanceof LineNumberNode number) {
        return number.line;
      }
    }
    return 0;
  }
}
