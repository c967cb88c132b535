package dev.coro.agent.internal.rewrite;

import dev.coro.internal.frame.Contract;
import dev.coro.internal.link.LaterChanges;
import java.nio.charset.StandardCharsets;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Writes the empty methods that tell the runtime about a woven class: its version of the contract,
 * and which tools had changed it before, so that its twins have their changes too.
 */
final class Markers {
  private Markers() {}

  static void write(byte[] original, ClassVisitor woven) {
    mark(woven, Contract.MARKER + Contract.VERSION);
    String text = new String(original, StandardCharsets.ISO_8859_1);
    if (text.contains(LaterChanges.JACOCO_METHOD)) {
      mark(woven, LaterChanges.WOVEN_AFTER_JACOCO);
    }
    if (text.contains(LaterChanges.MIXIN_MARK.replace('.', '/'))) {
      mark(woven, LaterChanges.WOVEN_AFTER_MIXIN);
    }
  }

  private static void mark(ClassVisitor woven, String name) {
    int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
    MethodVisitor marker = woven.visitMethod(access, name, "()V", null, null);
    marker.visitCode();
    marker.visitInsn(Opcodes.RETURN);
    marker.visitMaxs(0, 0);
  }
}
