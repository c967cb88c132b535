package dev.coro.agent.internal.contract;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Each field and method of the runtime that the weaver names, with the one way to use it. */
public enum RuntimeMember {
  REQUEST(Opcodes.GETFIELD, RuntimeNames.CARRIER, "request", "I"),
  BROKEN(Opcodes.PUTFIELD, RuntimeNames.CARRIER, "broken", "Ljava/lang/Throwable;"),
  CAUGHT(Opcodes.INVOKEVIRTUAL, RuntimeNames.CARRIER, "caught", "(Ljava/lang/Throwable;)V"),
  RETHROW(Opcodes.INVOKEVIRTUAL, RuntimeNames.CARRIER, "rethrow", "()V"),
  TAKE_INT(Opcodes.INVOKEVIRTUAL, RuntimeNames.CARRIER, "takeInt", "()I"),
  TAKE_LONG(Opcodes.INVOKEVIRTUAL, RuntimeNames.CARRIER, "takeLong", "()J"),
  TAKE_FLOAT(Opcodes.INVOKEVIRTUAL, RuntimeNames.CARRIER, "takeFloat", "()F"),
  TAKE_DOUBLE(Opcodes.INVOKEVIRTUAL, RuntimeNames.CARRIER, "takeDouble", "()D"),
  TAKE_OBJECT(Opcodes.INVOKEVIRTUAL, RuntimeNames.CARRIER, "takeObject", "()Ljava/lang/Object;"),
  PC(Opcodes.GETFIELD, RuntimeNames.FRAME, "pc", "I"),
  VERIFY(Opcodes.INVOKEVIRTUAL, RuntimeNames.FRAME, "verify", "(J)V"),
  IS_EXACTLY(
      Opcodes.INVOKESTATIC,
      RuntimeNames.INTERNAL + "frame/Receivers",
      "isExactly",
      "(Ljava/lang/Object;Ljava/lang/Class;)Z"),
  REFUSED(
      Opcodes.INVOKESTATIC,
      RuntimeNames.NOTES,
      "refused",
      "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V"),
  UNPOOL(
      Opcodes.INVOKESTATIC,
      RuntimeNames.INTERNAL + "loop/Iterators",
      "unpool",
      "(Ljava/lang/Object;Ljava/lang/Class;)Ljava/lang/Object;"),
  REPOOL(
      Opcodes.INVOKESTATIC,
      RuntimeNames.INTERNAL + "loop/Iterators",
      "repool",
      "(Ljava/lang/Object;)V"),

  /** In the runtime's own twins, a call of this becomes the carrier. */
  HERE(Opcodes.INVOKESTATIC, RuntimeNames.CARRIER, "here", "()L" + RuntimeNames.CARRIER + ";"),

  /** The one primitive wait. Only the runtime calls it, on the carrier or a subclass. */
  SUSPEND(Opcodes.INVOKEVIRTUAL, RuntimeNames.CARRIER, "suspend", "(I)V");

  public final int opcode;
  public final String owner;
  public final String member;
  public final String descriptor;

  RuntimeMember(int opcode, String owner, String member, String descriptor) {
    this.opcode = opcode;
    this.owner = owner;
    this.member = member;
    this.descriptor = descriptor;
  }

  public AbstractInsnNode use() {
    return useOn(owner);
  }

  /** Returns an instruction that names the member through a subclass. */
  public AbstractInsnNode useOn(String subclass) {
    return opcode < Opcodes.INVOKEVIRTUAL
        ? new FieldInsnNode(opcode, subclass, member, descriptor)
        : new MethodInsnNode(opcode, subclass, member, descriptor);
  }

  public boolean is(String calledOwner, String name, String calledDescriptor) {
    return calledOwner.equals(owner) && name.equals(member) && calledDescriptor.equals(descriptor);
  }
}
