package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.rewrite.model.WaitPoint;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The code that the writers of a twin share about one of its waits. */
final class Site {
  final WaitPoint point;
  final int pc;

  /** Where it goes to be saved. */
  final LabelNode save;

  final LabelNode resume = new LabelNode();

  /** Where a resume goes on, if not in the method's own code: see {@link LoopCopies}. */
  final InsnList afterResume = new InsnList();

  /**
   * The copies of the call in such code. They suspend as the call does, and resume where it does.
   */
  final List<MethodInsnNode> copies = new ArrayList<>();

  Site(WaitPoint point, int pc, LabelNode save) {
    this.point = point;
    this.pc = pc;
    this.save = save;
  }
}
