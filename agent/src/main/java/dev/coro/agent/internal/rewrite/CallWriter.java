package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.analysis.Plan;
import dev.coro.agent.internal.flow.TypeState;
import dev.coro.agent.internal.index.Call;
import dev.coro.agent.internal.index.Names;
import dev.coro.internal.frame.Contract;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites the calls of a twin that may wait. */
final class CallWriter {
  private static final Type OBJECT = Type.getObjectType(Names.OBJECT);

  private final Host host;
  private final MethodNode method;
  private final Slots slots;

  CallWriter(Host host, MethodNode method, Slots slots) {
    this.host = host;
    this.method = method;
    this.slots = slots;
  }

  /** Sends a call to the twin, with no check after it: the next instruction returns. */
  void writeTailCall(MethodInsnNode call) {
    replace(call, invocation(call));
  }

  //         result = target(arguments, carrier, null, depth);
  //         if (carrier.request == 0) goto done;
  //         store the pending operands; push pc; goto save;
  // resume: carrier.rethrow();          // if a handler covers the call
  //         load the pending operands; result = carrier.takeInt();
  // done:
  void write(Site site) {
    Type declared = Type.getReturnType(site.call.desc);
    Type result = host.erase(declared);
    LabelNode done = new LabelNode();
    Emit out = invocation(site.call);
    if (!Plan.isSuspend(host.name(), Call.of(site.call))) {
      carrier(out)
          .field(Opcodes.GETFIELD, Names.CARRIER, "request", "I")
          .jump(Opcodes.IFEQ, done)
          .pop(result);
    }
    int slot = site.saved.size();
    for (int i = site.pending.size() - 1; i >= 0; i--) {
      slot -= TypeState.size(site.pending.get(i));
      out.store(site.pending.get(i), slot);
    }
    out.push(site.pc).jump(Opcodes.GOTO, site.save).target(site.resume, site.saved, List.of());
    if (site.guarded) {
      carrier(out).virtual(Names.CARRIER, "rethrow", "()V");
    }
    for (Object type : site.pending) {
      out.load(type, slot);
      slot += TypeState.size(type);
    }
    List<Object> stack = new ArrayList<>(site.pending);
    if (result.getSort() != Type.VOID) {
      take(out, result);
      stack.add(TypeState.of(result));
    }
    out.target(done, site.locals, stack);
    if (!result.equals(declared)) {
      restoreType(out, declared);
    }
    replace(site.call, out);
  }

  private Emit invocation(MethodInsnNode instruction) {
    Call call = Call.of(instruction);
    Emit out = new Emit();
    if (Plan.isSuspend(host.name(), call)) {
      return out.virtual(call.owner(), call.name(), call.descriptor());
    }
    carrier(out).op(Opcodes.ACONST_NULL).load(Opcodes.INTEGER, slots.depth());
    boolean isStatic = call.kind() == Opcodes.H_INVOKESTATIC;
    if (host.isDirect(call, (method.access & Opcodes.ACC_STATIC) != 0)) {
      return out.add(
          new MethodInsnNode(
              isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKESPECIAL,
              call.owner(),
              call.name(),
              Names.twinDescriptor(call.descriptor()),
              host.info().isInterface()));
    }
    StringBuilder site = new StringBuilder("(");
    if (!isStatic) {
      site.append('L').append(call.isVirtual() ? call.owner() : host.name()).append(';');
    }
    for (Type parameter : Type.getArgumentTypes(call.descriptor())) {
      site.append(host.erase(parameter).getDescriptor());
    }
    site.append(Names.TWIN_PARAMETERS)
        .append(')')
        .append(host.erase(Type.getReturnType(call.descriptor())).getDescriptor());
    return out.dynamic(
        "call",
        call.name(),
        site.toString(),
        List.of(
            call.kind(), Type.getObjectType(call.owner()), host.typeArgument(call.descriptor())));
  }

  private void take(Emit out, Type result) {
    String taker =
        switch (result.getSort()) {
          case Type.LONG -> "takeLong";
          case Type.FLOAT -> "takeFloat";
          case Type.DOUBLE -> "takeDouble";
          case Type.ARRAY, Type.OBJECT -> "takeObject";
          default -> "takeInt";
        };
    boolean reference = result.getSort() >= Type.ARRAY;
    Type taken = reference ? OBJECT : TypeState.fieldType(TypeState.of(result));
    carrier(out).virtual(Names.CARRIER, taker, "()" + taken.getDescriptor());
    if (reference && !result.equals(OBJECT)) {
      out.cast(result.getInternalName());
    }
  }

  // value = ((Typed) wrap(value)).value;    // a cast to the type itself would be an
  // IllegalAccessError
  private void restoreType(Emit out, Type type) {
    long hash = new CodeHash().add(type.getDescriptor()).value();
    String wrapper = Contract.className(host.name(), hash);
    out.dynamic(
        "typed",
        "wrap",
        Type.getMethodDescriptor(OBJECT, OBJECT),
        List.of(hash, type.getDescriptor()));
    out.cast(wrapper).field(Opcodes.GETFIELD, wrapper, Contract.TYPED_FIELD, type.getDescriptor());
  }

  private Emit carrier(Emit out) {
    return out.load(Names.CARRIER, slots.carrier());
  }

  private void replace(AbstractInsnNode old, Emit replacement) {
    method.instructions.insert(old, replacement.code);
    method.instructions.remove(old);
  }
}
