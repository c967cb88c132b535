package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.flow.TypeState;
import dev.coro.agent.internal.rewrite.model.Host;
import dev.coro.agent.internal.rewrite.model.Slots;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.link.BootstrapArguments.OfDefer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes the start of a twin, which tells a call from a resume, and defers one that is too deep.
 */
final class EntryWriter {
  private final Host host;
  private final MethodNode method;
  private final Slots slots;

  /** The receiver, if any, and the original's parameters. */
  private final List<Type> operands = new ArrayList<>();

  private final boolean isStatic;

  EntryWriter(Host host, MethodNode method, Slots slots) {
    this.host = host;
    this.method = method;
    this.slots = slots;
    this.isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
    if (!isStatic) {
      operands.add(Type.getObjectType(host.name()));
    }
    operands.addAll(Arrays.asList(Type.getArgumentTypes(method.desc)));
  }

  // move the three new parameters behind the locals;
  // if (frame != null) goto restore;
  //
  // Where it may recurse, one test does for both, as a resume passes DEEP:
  // if (depth >= DEEP) goto deep;
  // depth++;
  void write(int receiverSlot, LabelNode restore, boolean mayRecurse) {
    int first = (Type.getArgumentsAndReturnSizes(method.desc) >> 2) - (isStatic ? 1 : 0);
    Emit out = new Emit();
    if (first != slots.carrier()) {
      out.load(Opcodes.INTEGER, first + 2).store(Opcodes.INTEGER, slots.depth());
      out.load(RuntimeNames.FRAME, first + 1).store(RuntimeNames.FRAME, slots.frame());
      out.load(RuntimeNames.CARRIER, first).store(RuntimeNames.CARRIER, slots.carrier());
    }
    if (receiverSlot == slots.receiver()) {
      out.load(host.name(), 0).store(host.name(), receiverSlot);
    }
    if (mayRecurse) {
      LabelNode deep = new LabelNode();
      out.load(Opcodes.INTEGER, slots.depth())
          .push(Contract.DEEP)
          .jump(Opcodes.IF_ICMPGE, deep)
          .add(new IincInsnNode(slots.depth(), 1));
      method.instructions.add(deferral(deep, restore));
    } else {
      out.load(RuntimeNames.FRAME, slots.frame()).jump(Opcodes.IFNONNULL, restore);
    }
    method.instructions.insert(out.code);
    method.maxStack = Math.max(method.maxStack, first);
  }

  // deep: if (frame != null) goto restore;
  //       defer(this, arguments, carrier); return 0;
  private InsnList deferral(LabelNode deep, LabelNode restore) {
    List<Object> types = new ArrayList<>();
    for (Type operand : operands) {
      types.add(TypeState.of(operand));
    }
    Emit out = new Emit().target(deep, slots.extend(TypeState.bySlot(types)), List.of());
    out.load(RuntimeNames.FRAME, slots.frame()).jump(Opcodes.IFNONNULL, restore);
    StringBuilder site = new StringBuilder("(");
    int slot = 0;
    for (Type operand : operands) {
      out.load(TypeState.of(operand), slot);
      slot += operand.getSize();
      site.append(host.erase(operand).getDescriptor());
    }
    out.load(RuntimeNames.CARRIER, slots.carrier())
        .dynamic(
            method.name,
            site + "L" + RuntimeNames.CARRIER + ";)V",
            new OfDefer(host.typeArgument(method.desc), isStatic));
    Type result = Type.getReturnType(method.desc);
    return out.zero(result).op(result.getOpcode(Opcodes.IRETURN)).code;
  }
}
