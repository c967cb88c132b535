package dev.coro.agent.internal.linker;

import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The runtime's type annotations are JSpecify's, which ProGuard would stop to ask for. */
final class Nullness {
  private Nullness() {}

  static void strip(ClassNode node) {
    node.visibleTypeAnnotations = null;
    node.fields.forEach(field -> field.visibleTypeAnnotations = null);
    if (node.recordComponents != null) {
      node.recordComponents.forEach(component -> component.visibleTypeAnnotations = null);
    }
    for (MethodNode method : node.methods) {
      method.visibleTypeAnnotations = null;
      method.visibleLocalVariableAnnotations = null;
      method.instructions.forEach(instruction -> instruction.visibleTypeAnnotations = null);
    }
  }
}
