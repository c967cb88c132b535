package dev.coro.agent.internal.rewrite.model;

import dev.coro.agent.internal.flow.TypeState;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A call in a twin at which it can suspend.
 *
 * @param locals the types of the twin's slots at the call
 * @param pending the types on the stack below the call's operands
 * @param saved the types of the slots when it is saved: the locals, and then the pending operands
 * @param guarded whether an exception handler covers the call
 * @param line 0 if unknown
 */
public record WaitPoint(
    MethodInsnNode call,
    List<Object> locals,
    List<Object> pending,
    List<Object> saved,
    boolean guarded,
    int line) {

  public static WaitPoint of(
      MethodInsnNode call,
      List<Object> locals,
      List<Object> pending,
      Slots slots,
      boolean guarded) {
    List<Object> saved = new ArrayList<>(locals);
    while (saved.size() < slots.operands()) {
      saved.add(Opcodes.TOP);
    }
    saved.addAll(TypeState.bySlot(pending));
    return new WaitPoint(call, locals, pending, saved, guarded, lineOf(call));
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
