package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.internal.platform.Linked;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;

/** Lets the linked collections and maps tell a stand-in whose {@code forEach} they inherit. */
final class ForEachClasses {
  private final Classes classes;
  private final Hierarchy hierarchy;

  ForEachClasses(Classes classes, Hierarchy hierarchy) {
    this.classes = classes;
    this.hierarchy = hierarchy;
  }

  void mark(List<String> names) {
    for (String name : names) {
      List<StandIn> kinds =
          Stream.of(StandIn.values())
              .filter(kind -> hierarchy.supertypes(name).contains(kind.root))
              .toList();
      if (kinds.size() == 1 && hierarchy.isConcrete(name)) {
        markDeclarer(name, kinds.get(0));
      }
      for (StandIn kind : kinds) {
        markUppermost(name, kind);
      }
    }
  }

  private void markDeclarer(String name, StandIn kind) {
    Member selected = hierarchy.select(name, kind.signature, null);
    if (selected != null
        && selected.holder().isJdk()
        && (selected.holder().access & Opcodes.ACC_PUBLIC) != 0) {
      ClassNode node = classes.edit(name);
      Members.implement(node, Linked.Elements.class);
      Members.answer(node, "coro$declarer", Type.getObjectType(selected.holder().name));
    }
  }

  private void markUppermost(String name, StandIn kind) {
    ClassInfo superclass = hierarchy.find(hierarchy.get(name).parents.get(0));
    Member inherited =
        superclass != null && superclass.isJdk()
            ? hierarchy.select(superclass.name, kind.signature, null)
            : null;
    if (inherited == null || inherited.holder().isInterface()) {
      return;
    }
    ClassNode node = classes.edit(name);
    Members.implement(node, Linked.Overriding.class);
    GeneratorAdapter elements = reader(node, "coro$elements");
    GeneratorAdapter spliterator = reader(node, "coro$spliterator");
    if (kind == StandIn.ENTRIES) {
      returnOfSuper(elements, node, "entrySet", "Set");
      spliterator.visitInsn(Opcodes.ACONST_NULL);
      spliterator.returnValue();
    } else {
      returnOfSuper(elements, node, "iterator", "Iterator");
      returnOfSuper(spliterator, node, "spliterator", "Spliterator");
    }
  }

  private static GeneratorAdapter reader(ClassNode node, String name) {
    return Members.method(node, Opcodes.ACC_PUBLIC, name, "()Ljava/lang/Object;");
  }

  private static void returnOfSuper(
      GeneratorAdapter code, ClassNode node, String method, String result) {
    code.loadThis();
    code.visitMethodInsn(
        Opcodes.INVOKESPECIAL, node.superName, method, "()Ljava/util/" + result + ";", false);
    code.returnValue();
  }
}
