package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.flow.ControlFlow;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells whether a class has the stack maps that rewriting takes its types from. */
public final class StackMaps {
  private StackMaps() {}

  /** They are required from version 51 on, optional in 50, and unknown before. */
  public static boolean arePresent(byte[] bytes) {
    if (ClassFiles.major(bytes) != Opcodes.V1_6) {
      return ClassFiles.major(bytes) > Opcodes.V1_6;
    }
    ClassNode type = new ClassNode();
    ClassFiles.reader(bytes).accept(type, ClassReader.SKIP_DEBUG);
    for (MethodNode method : type.methods) {
      boolean needed = !method.tryCatchBlocks.isEmpty();
      boolean present = false;
      for (AbstractInsnNode node : method.instructions) {
        if (node.getOpcode() == Opcodes.JSR) {
          return false;
        }
        needed |= !ControlFlow.targets(node).isEmpty();
        present |= node instanceof FrameNode;
      }
      if (needed && !present) {
        return false;
      }
    }
    return true;
  }
}
