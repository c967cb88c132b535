package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Makes a class public if linked code names it from another package. */
final class Publicity {
  private Publicity() {}

  static void widen(Classes classes, Hierarchy hierarchy) {
    for (ClassNode user : classes.edited()) {
      Set<String> named = new HashSet<>();
      for (MethodNode method : user.methods) {
        for (AbstractInsnNode node : method.instructions) {
          Type type = typeIn(node);
          Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
          if (element.getSort() == Type.OBJECT) {
            named.add(element.getInternalName());
          }
        }
      }
      for (String name : named) {
        if (classes.contain(name)
            && !RuntimeNames.packageOf(name).equals(RuntimeNames.packageOf(user.name))) {
          ClassInfo info = hierarchy.find(name);
          if (info == null || (info.access & Opcodes.ACC_PUBLIC) == 0) {
            classes.edit(name).access |= Opcodes.ACC_PUBLIC;
          }
        }
      }
    }
  }

  /** Returns the type to which an instruction needs access, or void. */
  private static Type typeIn(AbstractInsnNode node) {
    if (node instanceof TypeInsnNode use) {
      return Type.getObjectType(use.desc);
    } else if (node instanceof MethodInsnNode call) {
      return Type.getObjectType(call.owner);
    }
    return node instanceof LdcInsnNode constant && constant.cst instanceof Type type
        ? type
        : Type.VOID_TYPE;
  }
}
