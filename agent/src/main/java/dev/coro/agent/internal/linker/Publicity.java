package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Makes a class public if linked code names it from another package. One that is outside the link
 * cannot be changed, so a cast to it is left to a new class in its package.
 */
final class Publicity {
  private Publicity() {}

  static void widen(Classes classes, Hierarchy hierarchy) {
    for (ClassNode user : classes.edited()) {
      String own = RuntimeNames.packageOf(user.name);
      for (MethodNode method : user.methods) {
        for (AbstractInsnNode node : method.instructions.toArray()) {
          Type type = typeIn(node);
          Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
          String name = element.getInternalName();
          if (element.getSort() != Type.OBJECT || RuntimeNames.packageOf(name).equals(own)) {
            continue;
          }
          ClassInfo info = hierarchy.find(name);
          if (info != null && (info.access & Opcodes.ACC_PUBLIC) != 0) {
            continue;
          }
          if (classes.contain(name)) {
            classes.edit(name).access |= Opcodes.ACC_PUBLIC;
          } else if (info != null && !info.isJdk() && node.getOpcode() == Opcodes.CHECKCAST) {
            method.instructions.set(node, cast(classes, name, type));
          }
        }
      }
    }
  }

  // public static T cast(Object value) { return (T) value; }
  private static MethodInsnNode cast(Classes classes, String element, Type type) {
    int dimensions = type.getSort() == Type.ARRAY ? type.getDimensions() : 0;
    String name = LinkedNames.beside(element, "$$Cast" + dimensions);
    String descriptor = Type.getMethodDescriptor(type, LinkedNames.OBJECT);
    if (!classes.contain(name)) {
      ClassNode node = classes.create(name, RuntimeNames.OBJECT);
      node.access |= Opcodes.ACC_PUBLIC;
      GeneratorAdapter code =
          Members.method(node, Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "cast", descriptor);
      code.loadArg(0);
      code.checkCast(type);
      code.returnValue();
    }
    return new MethodInsnNode(Opcodes.INVOKESTATIC, name, "cast", descriptor, false);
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
