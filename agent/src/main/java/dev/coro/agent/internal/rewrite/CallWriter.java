package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.contract.KnownWaits;
import dev.coro.agent.internal.contract.RuntimeMember;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.flow.TypeState;
import dev.coro.agent.internal.rewrite.model.CodeHash;
import dev.coro.agent.internal.rewrite.model.Host;
import dev.coro.agent.internal.rewrite.model.Slots;
import dev.coro.agent.internal.rewrite.model.WaitPoint;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.link.BootstrapArguments.OfCall;
import dev.coro.internal.link.BootstrapArguments.OfLoadable;
import dev.coro.internal.link.BootstrapArguments.OfTyped;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites the calls of a twin that may wait. */
final class CallWriter {
  private static final Type OBJECT = Type.getObjectType(RuntimeNames.OBJECT);

  // In a larger method, the tests of receivers could take its twin past a limit of the JVM.
  private static final int FEW_WAITS = 32;
  private static final int FEW_INSTRUCTIONS = 1500;

  private final Host host;
  private final MethodNode method;
  private final Slots slots;

  /** The calls after which the method returns, so that they need not save a call that is new. */
  private final Set<MethodInsnNode> tailCalls;

  private final boolean testsReceivers;

  CallWriter(Host host, MethodNode method, Slots slots, Set<MethodInsnNode> tailCalls, int waits) {
    this.testsReceivers = waits <= FEW_WAITS && method.instructions.size() <= FEW_INSTRUCTIONS;
    this.tailCalls = tailCalls;
    this.host = host;
    this.method = method;
    this.slots = slots;
  }

  /** For a method with no other waits: sends each tail call to its twin, with no check after it. */
  void writeTailCalls() {
    for (MethodInsnNode call : tailCalls) {
      replace(call, invocation(call));
    }
  }

  //         result = target(arguments, carrier, null, depth);
  //         if (carrier.request == 0) goto done;
  //         store the pending operands; push pc; goto save;
  // resume: carrier.rethrow();          // if a handler covers the call
  //         load the pending operands; result = carrier.takeInt();
  //         a copy of what follows, if in a hot loop
  // done:
  void write(Site site) {
    LabelNode done = new LabelNode();
    Emit out = suspension(site, done).target(site.resume, site.point.saved(), List.of());
    if (site.point.guarded()) {
      carrier(out).use(RuntimeMember.RETHROW);
    }
    int slot = slots.operands();
    for (Object type : site.point.pending()) {
      out.load(type, slot);
      slot += TypeState.size(type);
    }
    if (result(site).getSort() != Type.VOID) {
      take(out, result(site));
    }
    if (site.afterResume.size() > 0) {
      restoreType(out, site).code.add(site.afterResume);
    }
    replace(site.point.call(), plainIfAbsent(site.point, finish(out, site, done)));
  }

  /** Rewrites the copies of a call, once {@link #write} has put all of them into the method. */
  void writeCopies(Site site) {
    for (MethodInsnNode copy : site.copies) {
      LabelNode done = new LabelNode();
      replace(copy, plainIfAbsent(site.point, finish(suspension(site, done), site, done)));
    }
  }

  //         if (loadable()) goto linked;      // a constant, once it is linked
  //         result = target(arguments); goto after;
  // linked: the call of the twin
  // after:
  private Emit plainIfAbsent(WaitPoint point, Emit linkedCall) {
    MethodInsnNode call = point.call();
    List<String> doubtful = doubtfulTypes(call);
    if (doubtful.isEmpty()) {
      return linkedCall;
    }
    LabelNode linked = new LabelNode();
    LabelNode after = new LabelNode();
    Emit out =
        new Emit()
            .dynamic("loadable", "()Z", new OfLoadable(doubtful))
            .jump(Opcodes.IFNE, linked)
            .add(new MethodInsnNode(call.getOpcode(), call.owner, call.name, call.desc, call.itf))
            .jump(Opcodes.GOTO, after)
            .target(linked, point.locals(), stackBefore(point));
    out.code.add(linkedCall.code);
    return out.target(after, point.locals(), stackAfter(point, Type.getReturnType(call.desc)));
  }

  /** Returns the descriptors of the classes that a call names, and that may be absent. */
  private List<String> doubtfulTypes(MethodInsnNode call) {
    Set<String> names = host.plan().mayBeAbsent(host.name(), call.desc);
    // The call needs its owner anyway, and this twin would not be running without its own types.
    names.remove(call.owner);
    names.removeAll(host.plan().mayBeAbsent(host.name(), method.desc));
    List<String> descriptors = new ArrayList<>();
    for (String name : names) {
      descriptors.add("L" + name + ";");
    }
    return descriptors;
  }

  private Emit suspension(Site site, LabelNode done) {
    MethodInsnNode call = site.point.call();
    if (KnownWaits.isLabel(call.owner, call.name)) {
      return new Emit().op(Opcodes.POP).jump(Opcodes.GOTO, done); // only a loaded call resumes here
    }
    Emit out =
        testsReceivers && host.mayBeOwn(Call.of(call)) ? ownOrLinked(site) : invocation(call);
    if (!KnownWaits.alwaysSuspends(call.owner, call.name)
        && !host.plan().isSuspend(host.name(), Call.of(call))) {
      carrier(out).use(RuntimeMember.REQUEST).jump(Opcodes.IFEQ, done).pop(result(site));
    }
    int slot = site.point.saved().size();
    for (int i = site.point.pending().size() - 1; i >= 0; i--) {
      slot -= TypeState.size(site.point.pending().get(i));
      out.store(site.point.pending().get(i), slot);
    }
    out.push(site.pc);
    if (!tailCalls.contains(call)) {
      return out.jump(Opcodes.GOTO, site.save);
    }
    // A call that has been saved before has to move on to this wait, or it would repeat the last.
    Type result = Type.getReturnType(method.desc);
    out.load(RuntimeNames.FRAME, slots.frame()).jump(Opcodes.IFNONNULL, site.save);
    return out.op(Opcodes.POP).zero(result).op(result.getOpcode(Opcodes.IRETURN));
  }

  private Emit finish(Emit out, Site site, LabelNode done) {
    out.target(done, site.point.locals(), stackAfter(site.point, result(site)));
    return restoreType(out, site);
  }

  private List<Object> stackBefore(WaitPoint point) {
    MethodInsnNode call = point.call();
    List<Object> stack = new ArrayList<>(point.pending());
    if (call.getOpcode() != Opcodes.INVOKESTATIC) {
      stack.add(call.getOpcode() == Opcodes.INVOKESPECIAL ? host.name() : call.owner);
    }
    for (Type parameter : Type.getArgumentTypes(call.desc)) {
      stack.add(TypeState.of(parameter));
    }
    return stack;
  }

  private static List<Object> stackAfter(WaitPoint point, Type result) {
    List<Object> stack = new ArrayList<>(point.pending());
    if (result.getSort() != Type.VOID) {
      stack.add(TypeState.of(result));
    }
    return stack;
  }

  private Type result(Site site) {
    return host.erase(Type.getReturnType(site.point.call().desc));
  }

  private Emit invocation(MethodInsnNode instruction) {
    Call call = Call.of(instruction);
    Emit out = new Emit();
    if (host.plan().isSuspend(host.name(), call)) {
      return out.virtual(call.owner(), call.name(), call.descriptor());
    }
    twinArguments(out);
    return host.isDirect(call, (method.access & Opcodes.ACC_STATIC) != 0)
        ? byName(out, call)
        : linked(out, call);
  }

  // result = isExactly(receiver, Host.class) ? receiver.twin(arguments) : the linked call
  private Emit ownOrLinked(Site site) {
    Call call = Call.of(site.point.call());
    Type[] arguments = Type.getArgumentTypes(call.descriptor());
    int isOwn = slots.operands() + (Type.getArgumentsAndReturnSizes(call.descriptor()) >> 2) - 1;
    method.maxLocals = Math.max(method.maxLocals, isOwn + 1);
    Emit out = new Emit();
    int slot = isOwn;
    for (int i = arguments.length - 1; i >= 0; i--) {
      slot -= arguments[i].getSize();
      out.store(TypeState.of(arguments[i]), slot);
    }
    out.op(Opcodes.DUP).constant(Type.getObjectType(host.name())).use(RuntimeMember.IS_EXACTLY);
    out.store(Opcodes.INTEGER, isOwn);
    for (Type argument : arguments) {
      out.load(TypeState.of(argument), slot);
      slot += argument.getSize();
    }
    LabelNode other = new LabelNode();
    LabelNode after = new LabelNode();
    List<Object> stack = stackBefore(site.point);
    stack.addAll(List.of(RuntimeNames.CARRIER, Opcodes.NULL, Opcodes.INTEGER));
    twinArguments(out).load(Opcodes.INTEGER, isOwn).jump(Opcodes.IFEQ, other);
    byName(out, call).jump(Opcodes.GOTO, after).target(other, site.point.locals(), stack);
    return linked(out, call)
        .target(after, site.point.locals(), stackAfter(site.point, result(site)));
  }

  private Emit twinArguments(Emit out) {
    return carrier(out).op(Opcodes.ACONST_NULL).load(Opcodes.INTEGER, slots.depth());
  }

  private Emit byName(Emit out, Call call) {
    return out.add(
        new MethodInsnNode(
            call.kind() == Opcodes.H_INVOKESTATIC ? Opcodes.INVOKESTATIC : Opcodes.INVOKESPECIAL,
            call.owner(),
            call.name(),
            RuntimeNames.twinDescriptor(call.descriptor()),
            call.owner().equals(host.name()) && host.info().isInterface()));
  }

  private Emit linked(Emit out, Call call) {
    boolean isStatic = call.kind() == Opcodes.H_INVOKESTATIC;
    StringBuilder site = new StringBuilder("(");
    if (!isStatic) {
      site.append('L').append(call.isVirtual() ? call.owner() : host.name()).append(';');
    }
    for (Type parameter : Type.getArgumentTypes(call.descriptor())) {
      site.append(host.erase(parameter).getDescriptor());
    }
    site.append(RuntimeNames.TWIN_PARAMETERS)
        .append(')')
        .append(host.erase(Type.getReturnType(call.descriptor())).getDescriptor());
    return out.dynamic(
        call.name(),
        site.toString(),
        new OfCall(
            call.kind(), Type.getObjectType(call.owner()), host.typeArgument(call.descriptor())));
  }

  private void take(Emit out, Type result) {
    RuntimeMember taker =
        switch (result.getSort()) {
          case Type.LONG -> RuntimeMember.TAKE_LONG;
          case Type.FLOAT -> RuntimeMember.TAKE_FLOAT;
          case Type.DOUBLE -> RuntimeMember.TAKE_DOUBLE;
          case Type.ARRAY, Type.OBJECT -> RuntimeMember.TAKE_OBJECT;
          default -> RuntimeMember.TAKE_INT;
        };
    carrier(out).use(taker);
    if (taker == RuntimeMember.TAKE_OBJECT && !result.equals(OBJECT)) {
      out.cast(result.getInternalName());
    }
  }

  // A cast to the type itself would be an IllegalAccessError, so:
  // value = ((Typed) wrap(value)).value;
  private Emit restoreType(Emit out, Site site) {
    Type type = Type.getReturnType(site.point.call().desc);
    if (type.equals(result(site))) {
      return out;
    }

    long hash = new CodeHash().add(type.getDescriptor()).value();
    String wrapper = Contract.className(host.name(), hash);
    out.dynamic(
        "wrap", Type.getMethodDescriptor(OBJECT, OBJECT), new OfTyped(hash, type.getDescriptor()));
    return out.cast(wrapper)
        .field(Opcodes.GETFIELD, wrapper, Contract.TYPED_FIELD, type.getDescriptor());
  }

  private Emit carrier(Emit out) {
    return out.load(RuntimeNames.CARRIER, slots.carrier());
  }

  private void replace(AbstractInsnNode old, Emit replacement) {
    method.instructions.insert(old, replacement.code);
    method.instructions.remove(old);
  }
}
