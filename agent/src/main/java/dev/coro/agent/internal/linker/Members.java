package dev.coro.agent.internal.linker;

import dev.coro.internal.define.Callee;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Adds synthetic members to classes. */
final class Members {
  private Members() {}

  static GeneratorAdapter method(ClassNode owner, int access, String name, String descriptor) {
    MethodNode method =
        new MethodNode(access | Opcodes.ACC_SYNTHETIC, name, descriptor, null, null);
    owner.methods.add(method);
    return new GeneratorAdapter(method, method.access, name, descriptor);
  }

  /** Adds a constructor that calls the superclass's of the same type. */
  static void constructor(ClassNode owner, String descriptor) {
    MethodNode method = new MethodNode(Opcodes.ACC_PUBLIC, "<init>", descriptor, null, null);
    owner.methods.add(method);
    GeneratorAdapter code = new GeneratorAdapter(method, method.access, method.name, descriptor);
    code.loadThis();
    code.loadArgs();
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, owner.superName, "<init>", descriptor, false);
    code.returnValue();
  }

  /** Lets a class implement an interface of the runtime. */
  static void implement(ClassNode owner, Class<?> added) {
    owner.interfaces.add(Type.getInternalName(added));
    if (owner.signature != null) {
      owner.signature += Type.getDescriptor(added);
    }
    if ((owner.version & 0xFFFF) < Opcodes.V1_5) {
      owner.version = Opcodes.V1_5; // for class literals
    }
  }

  /**
   * Adds a method that gives an answer, an Integer or a Type, for this very class and no subclass.
   */
  static void answer(ClassNode owner, String name, Object answer) {
    String result = answer instanceof Type ? "Ljava/lang/Class;" : "I";
    GeneratorAdapter code =
        method(owner, Opcodes.ACC_PUBLIC, name, "(Ljava/lang/Object;)" + result);
    if ((owner.access & Opcodes.ACC_FINAL) != 0) {
      code.visitLdcInsn(answer);
    } else {
      code.loadArg(0);
      code.push(Type.getObjectType(owner.name));
      code.visitLdcInsn(answer);
      invokeStatic(
          code,
          LinkedNames.LINKED,
          "ifExactly",
          "(Ljava/lang/Object;Ljava/lang/Class;" + result + ")" + result);
    }
    code.returnValue();
  }

  static void invokeStatic(MethodVisitor code, String owner, String name, String descriptor) {
    code.visitMethodInsn(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
  }

  /** Pushes a new object, made with no arguments. */
  static void instantiate(MethodVisitor code, String type) {
    code.visitTypeInsn(Opcodes.NEW, type);
    code.visitInsn(Opcodes.DUP);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, type, "<init>", "()V", false);
  }

  /** Writes a call whose operands are on the stack. */
  static void call(MethodVisitor code, Callee callee) {
    if (callee.padded()) {
      code.visitInsn(Opcodes.ACONST_NULL);
    }
    code.visitMethodInsn(
        callee.opcode(), callee.owner(), callee.name(), callee.descriptor(), callee.onInterface());
  }

  /** Returns the descriptor of a method with one more parameter, which comes first. */
  static String withReceiver(String type, String descriptor) {
    return "(" + Type.getObjectType(type).getDescriptor() + descriptor.substring(1);
  }
}
