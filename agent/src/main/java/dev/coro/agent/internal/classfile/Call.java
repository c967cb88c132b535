package dev.coro.agent.internal.classfile;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A call instruction, or the target of a lambda.
 *
 * @param kind a reference kind, such as {@link Opcodes#H_INVOKESTATIC}
 * @param signature the name and the descriptor, which the analysis looks up again and again
 */
public record Call(int kind, String owner, String name, String descriptor, String signature) {
  public Call(int kind, String owner, String name, String descriptor) {
    this(kind, owner, name, descriptor, name.concat(descriptor));
  }

  public static Call of(int opcode, String owner, String name, String descriptor) {
    int kind =
        switch (opcode) {
          case Opcodes.INVOKESTATIC -> Opcodes.H_INVOKESTATIC;
          case Opcodes.INVOKESPECIAL -> Opcodes.H_INVOKESPECIAL;
          case Opcodes.INVOKEINTERFACE -> Opcodes.H_INVOKEINTERFACE;
          default -> Opcodes.H_INVOKEVIRTUAL;
        };
    return new Call(kind, owner, name, descriptor);
  }

  public static Call of(MethodInsnNode call) {
    return of(call.getOpcode(), call.owner, call.name, call.desc);
  }

  public boolean isVirtual() {
    return kind == Opcodes.H_INVOKEVIRTUAL || kind == Opcodes.H_INVOKEINTERFACE;
  }
}
