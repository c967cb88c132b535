package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.platform.Platform;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Answers the questions of {@link Platform} in a method of the runtime, and cuts off what is dead.
 */
final class Folding {
  private static final String IS_LINKED = "isLinked";

  private final Map<String, Boolean> answers;

  Folding(LinkTarget target, boolean hasGdx) {
    this.answers = Map.of(IS_LINKED, true, "isTeaVm", target == LinkTarget.TEAVM, "hasGdx", hasGdx);
  }

  /** Lets the seam itself say that it is linked, which only an agent will ask. */
  static void markLinked(ClassNode platform) {
    platform.methods.removeIf(method -> method.name.equals(IS_LINKED));
    GeneratorAdapter code =
        Members.method(platform, Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, IS_LINKED, "()Z");
    code.push(true);
    code.returnValue();
  }

  void fold(MethodNode method) {
    boolean changed = false;
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (node instanceof MethodInsnNode call
          && call.owner.equals(LinkedNames.PLATFORM)
          && answers.containsKey(call.name)) {
        JumpInsnNode branch = (JumpInsnNode) call.getNext();
        if (answers.get(call.name) == (branch.getOpcode() == Opcodes.IFNE)) {
          branch.setOpcode(Opcodes.GOTO);
        } else {
          method.instructions.remove(branch);
        }
        // Two stack map frames must not come to stand at one place.
        method.instructions.set(call, new InsnNode(Opcodes.NOP));
        changed = true;
      }
    }
    if (changed) {
      removeDeadCode(method);
    }
  }

  private static void removeDeadCode(MethodNode method) {
    Frame<?>[] frames;
    try {
      frames = new Analyzer<>(new BasicInterpreter()).analyze(RuntimeNames.OBJECT, method);
    } catch (AnalyzerException e) {
      throw new IllegalStateException("the runtime's method " + method.name + " is corrupt", e);
    }
    AbstractInsnNode[] nodes = method.instructions.toArray();
    for (int i = 0; i < nodes.length; i++) {
      if (frames[i] == null && !(nodes[i] instanceof LabelNode)) {
        method.instructions.remove(nodes[i]);
      }
    }
    method.tryCatchBlocks.removeIf(block -> isEmpty(block.start, block.end));
    method.localVariables = null;
  }

  private static boolean isEmpty(LabelNode start, LabelNode end) {
    for (AbstractInsnNode node = start; !node.equals(end); node = node.getNext()) {
      if (node.getOpcode() >= 0) {
        return false;
      }
    }
    return true;
  }
}
