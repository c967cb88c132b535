package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.internal.behaviour.Overrides;
import dev.coro.internal.platform.Linked;
import java.util.List;
import org.objectweb.asm.tree.ClassNode;

/** Lets each class of behaviours tell which callbacks it does not override. */
final class Behaviours {
  private final Classes classes;
  private final Hierarchy hierarchy;

  Behaviours(Classes classes, Hierarchy hierarchy) {
    this.classes = classes;
    this.hierarchy = hierarchy;
  }

  /**
   * Returns a concrete class and its superclasses below Behaviour, or none if it is no such class.
   */
  static List<ClassInfo> chainOf(String name, Hierarchy hierarchy) {
    if (!hierarchy.isConcrete(name)
        || !hierarchy.supertypes(name).contains(LinkedNames.BEHAVIOUR)) {
      return List.of();
    }
    return hierarchy.chain(name).stream()
        .takeWhile(type -> !type.name.equals(LinkedNames.BEHAVIOUR))
        .toList();
  }

  void mark(List<String> names) {
    for (String name : names) {
      List<ClassInfo> chain = chainOf(name, hierarchy);
      if (!chain.isEmpty()) {
        int overridden = 0;
        for (ClassInfo type : chain) {
          for (MethodInfo method : type.methods().values()) {
            overridden |= method.descriptor.startsWith("()") ? Overrides.bitOf(method.name) : 0;
          }
        }
        ClassNode node = classes.edit(name);
        Members.implement(node, Linked.Callbacks.class);
        Members.answer(node, "coro$inherited", ~overridden);
      }
    }
  }
}
