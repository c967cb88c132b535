package dev.coro.agent.internal.classfile;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The code of methods in a form that can be compared between two versions of a class file. */
public final class MethodCode {
  private MethodCode() {}

  /**
   * Returns each method's instructions and handlers, by name and descriptor. They do not depend on
   * the order of the constant pool, on stack maps or on debug information.
   */
  public static Map<String, ByteBuffer> of(byte[] classFile) {
    ClassNode type = new ClassNode();
    ClassFiles.reader(classFile).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    Map<String, ByteBuffer> code = new HashMap<>();
    for (MethodNode method : type.methods) {
      MethodNode bare = new MethodNode(0, method.name, method.desc, null, null);
      bare.instructions = method.instructions;
      bare.tryCatchBlocks = method.tryCatchBlocks;
      ClassWriter alone = new ClassWriter(0);
      alone.setComputeLimits(Integer.MAX_VALUE, Long.MAX_VALUE);
      alone.visit(Opcodes.V1_5, 0, type.name, null, null, null);
      bare.accept(alone);
      code.put(method.name + method.desc, ByteBuffer.wrap(alone.toByteArray()));
    }
    return code;
  }
}
