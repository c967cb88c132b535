package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.frame.Contract;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Adds what TeaVM's class library lacks, and steers round a fault of its compiler. */
final class TeaVm {
  /** TeaVM takes such a class for the JDK's that has its name without the T. */
  private static final String CONCURRENT = "org/teavm/classlib/java/util/concurrent/T";

  private TeaVm() {}

  static void adapt(Classes classes) {
    addCompletionException(classes);
    giveWaitAParent(classes);
  }

  /**
   * For WebAssembly, TeaVM 0.16 folds an empty interface with no parent into the superclass of its
   * implementors. A subinterface that nothing implements, as CustomWait may be, then cuts that
   * class off from Object, and the module does not load.
   */
  private static void giveWaitAParent(Classes classes) {
    String name = LinkedNames.PACKAGE + Contract.CLASS_INFIX + "Root";
    classes.create(name, RuntimeNames.OBJECT).access =
        Opcodes.ACC_PUBLIC | Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT | Opcodes.ACC_SYNTHETIC;
    classes.edit(RuntimeNames.API + "Wait").interfaces.add(name);
  }

  private static void addCompletionException(Classes classes) {
    String name = CONCURRENT + "CompletionException";
    if (!classes.contain(name)) {
      ClassNode node = classes.create(name, "java/lang/RuntimeException");
      node.access = Opcodes.ACC_PUBLIC | Opcodes.ACC_SUPER;
      Members.constructor(node, "(Ljava/lang/Throwable;)V");
      Members.constructor(node, "(Ljava/lang/String;Ljava/lang/Throwable;)V");
    }
  }
}
