package dev.coro.agent.internal.linker;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Adds what TeaVM's class library lacks. */
final class TeaVm {
  /** TeaVM takes such a class for the JDK's that has its name without the T. */
  private static final String CONCURRENT = "org/teavm/classlib/java/util/concurrent/T";

  private TeaVm() {}

  static void adapt(Classes classes) {
    String name = CONCURRENT + "CompletionException";
    if (!classes.contain(name)) {
      ClassNode node = classes.create(name, "java/lang/RuntimeException");
      node.access = Opcodes.ACC_PUBLIC | Opcodes.ACC_SUPER;
      Members.constructor(node, "(Ljava/lang/Throwable;)V");
      Members.constructor(node, "(Ljava/lang/String;Ljava/lang/Throwable;)V");
    }
  }
}
