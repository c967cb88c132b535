package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.contract.RuntimeMember;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.flow.TypeState;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.link.BootstrapArguments;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Builds a sequence of instructions. */
final class Emit {
  final InsnList code = new InsnList();

  Emit add(AbstractInsnNode node) {
    code.add(node);
    return this;
  }

  Emit op(int opcode) {
    return add(new InsnNode(opcode));
  }

  Emit load(Object type, int slot) {
    return add(new VarInsnNode(TypeState.fieldType(type).getOpcode(Opcodes.ILOAD), slot));
  }

  Emit store(Object type, int slot) {
    return add(new VarInsnNode(TypeState.fieldType(type).getOpcode(Opcodes.ISTORE), slot));
  }

  Emit push(int value) {
    if (value >= -1 && value <= 5) {
      return op(Opcodes.ICONST_0 + value);
    }
    if (value == (byte) value) {
      return add(new IntInsnNode(Opcodes.BIPUSH, value));
    }
    return value == (short) value ? add(new IntInsnNode(Opcodes.SIPUSH, value)) : constant(value);
  }

  Emit constant(Object value) {
    return add(new LdcInsnNode(value));
  }

  /** Pushes 0 or null, and nothing for void. */
  Emit zero(Type type) {
    return switch (type.getSort()) {
      case Type.VOID -> this;
      case Type.LONG -> op(Opcodes.LCONST_0);
      case Type.FLOAT -> op(Opcodes.FCONST_0);
      case Type.DOUBLE -> op(Opcodes.DCONST_0);
      case Type.ARRAY, Type.OBJECT -> op(Opcodes.ACONST_NULL);
      default -> op(Opcodes.ICONST_0);
    };
  }

  Emit pop(Type type) {
    return type.getSize() == 0 ? this : op(type.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP);
  }

  Emit jump(int opcode, LabelNode target) {
    return add(new JumpInsnNode(opcode, target));
  }

  Emit cast(String type) {
    return add(new TypeInsnNode(Opcodes.CHECKCAST, type));
  }

  Emit field(int opcode, String owner, String name, String descriptor) {
    return add(new FieldInsnNode(opcode, owner, name, descriptor));
  }

  Emit use(RuntimeMember member) {
    return add(member.use());
  }

  Emit virtual(String owner, String name, String descriptor) {
    return add(new MethodInsnNode(Opcodes.INVOKEVIRTUAL, owner, name, descriptor));
  }

  /** Calls a site of one of our bootstrap methods. */
  Emit dynamic(String name, String descriptor, BootstrapArguments arguments) {
    return add(site(name, descriptor, arguments));
  }

  static InvokeDynamicInsnNode site(String name, String descriptor, BootstrapArguments arguments) {
    return new InvokeDynamicInsnNode(
        name,
        descriptor,
        RuntimeNames.bootstrap(arguments.bootstrap()),
        arguments.withVersion(Contract.VERSION));
  }

  /** Places a label that is jumped to, with its stack map frame. The locals are given by slot. */
  Emit target(LabelNode label, List<Object> locals, List<Object> stack) {
    List<Object> values = TypeState.byValue(locals);
    // A tool that computes max_locals anew leaves no room for slots that no instruction uses.
    while (!values.isEmpty() && values.get(values.size() - 1).equals(Opcodes.TOP)) {
      values.remove(values.size() - 1);
    }
    return add(label)
        .add(
            new FrameNode(
                Opcodes.F_NEW, values.size(), values.toArray(), stack.size(), stack.toArray()));
  }
}
