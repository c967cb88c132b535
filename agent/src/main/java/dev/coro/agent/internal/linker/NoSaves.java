package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.contract.RuntimeNames;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Empties {@code Saves} and its builder, and so leaves out all that saving needs. A game that is
 * also shipped unlinked can still build its settings; only using them fails.
 */
final class NoSaves {
  static final String MESSAGE =
      "A linked program cannot save, load or take snapshots, which need reflection. Ship it woven or with the agent to use them.";

  private static final String SAVES = RuntimeNames.SAVES + "Saves";
  private static final Set<String> EMPTIED = Set.of(SAVES, SAVES + "$Builder");

  private NoSaves() {}

  static void apply(ClassNode node) {
    if (!EMPTIED.contains(node.name)) {
      return;
    }
    node.fields.clear();
    node.methods.removeIf(method -> (method.access & Opcodes.ACC_PUBLIC) == 0);
    for (MethodNode method : node.methods) {
      method.instructions.clear();
      method.tryCatchBlocks.clear();
      method.localVariables = null;
      GeneratorAdapter code = new GeneratorAdapter(method, method.access, method.name, method.desc);
      String result = code.getReturnType().getInternalName();
      if (EMPTIED.contains(result)) {
        Members.instantiate(code, result);
        code.returnValue();
      } else {
        code.throwException(Type.getType(UnsupportedOperationException.class), MESSAGE);
      }
    }
    Members.constructor(node, "()V");
  }
}
