package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.outline.ClassOutline;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells whether a class that never waits has anything that a save needs the weaver's help with. */
final class Savables {
  private Savables() {}

  /**
   * Returns whether it has a lambda or a local class, lets an iterator out of a method, or uses
   * coro, so that an earlier release may have waited in it.
   */
  static boolean areIn(ClassInfo info, byte[] bytes) {
    if (info.pool.mentionsCoro && info.usesApi()) {
      return true;
    }
    boolean iterates = false;
    for (MethodInfo method : info.methods().values()) {
      if (method.hasLambdaSites()) {
        return true;
      }
      iterates |= TrackedIterators.mayHaveAny(method);
    }
    ClassNode type = new ClassNode();
    ClassFiles.reader(bytes)
        .accept(
            type,
            ClassReader.SKIP_DEBUG
                | ClassReader.SKIP_FRAMES
                | (iterates ? 0 : ClassReader.SKIP_CODE));
    for (InnerClassNode inner : type.innerClasses) {
      if (ClassOutline.isLocalIn(info.name, inner) && (inner.access & Opcodes.ACC_SYNTHETIC) == 0) {
        return true;
      }
    }
    for (MethodNode method : type.methods) {
      if (!TrackedIterators.find(info.name, method, Set.of()).isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
