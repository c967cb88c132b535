package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeMember;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.flow.ControlFlow;
import dev.coro.agent.internal.flow.Monitors;
import dev.coro.agent.internal.flow.TypeState;
import dev.coro.agent.internal.outline.EnumSwitches;
import dev.coro.agent.internal.outline.MethodOutline;
import dev.coro.agent.internal.rewrite.model.Additions;
import dev.coro.agent.internal.rewrite.model.FrameModel;
import dev.coro.agent.internal.rewrite.model.Host;
import dev.coro.agent.internal.rewrite.model.Slots;
import dev.coro.agent.internal.rewrite.model.TwinModel;
import dev.coro.agent.internal.rewrite.model.WaitPoint;
import dev.coro.internal.diagnose.Cause;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Turns a copy of a method, read with expanded frames, into its twin. */
final class TwinWriter {
  /** What our own sequences need at most on top of the original's stack. */
  private static final int EXTRA_STACK = 5;

  private final Host host;
  private final MethodNode method;
  private final InsnList code;
  private final boolean isStatic;

  private final @Nullable MethodOutline outline;
  private final Map<AbstractInsnNode, Integer> callNumbers;

  private TwinWriter(Host host, MethodNode method, @Nullable MethodOutline outline) {
    this.outline = outline;
    this.callNumbers = outline == null ? Map.of() : MethodOutline.numberCalls(method);
    this.host = host;
    this.method = method;
    this.code = method.instructions;
    this.isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
  }

  /** Rewrites a method. Given its outline, this returns what the class's table is to say of it. */
  static @Nullable TwinModel rewrite(
      Host host, MethodNode method, @Nullable MethodOutline outline) {
    TwinWriter writer = new TwinWriter(host, method, outline);
    Set<MethodInsnNode> waits = writer.findWaits();
    if (host.expectsPatches()) {
      DeclaredTypes.apply(host, method);
      EnumSwitches.fetchMapsLate(method);
    }
    if (host.additions() == Additions.ALL) {
      // First as in the original, which may be tracked already, so that weaving twice gives the
      // same.
      TrackedIterators.apply(host.name(), method, Set.of());
      TrackedIterators.apply(host.name(), method, waits);
    }
    if (!RuntimeNames.isRuntime(host.name())) {
      OwnIterators.apply(host.name(), method, waits);
    }
    return writer.rewrite(waits);
  }

  /**
   * Returns a twin that just calls its original, for a method that cannot be rewritten. Callers can
   * so rely on the twin, and a wait below it can say what is wrong.
   */
  static MethodNode stub(Host host, MethodInfo original, Cause cause, String detail) {
    MethodNode stub =
        new MethodNode(original.access, original.name, original.descriptor, null, null);
    Emit out =
        new Emit()
            .constant(Type.getObjectType(host.name()))
            .constant(original.name)
            .constant(cause.name())
            .constant(detail);
    out.use(RuntimeMember.REFUSED);
    boolean isStatic = original.is(Opcodes.ACC_STATIC);
    if (!isStatic) {
      out.load(host.name(), stub.maxLocals++);
    }
    for (Type parameter : Type.getArgumentTypes(original.descriptor)) {
      out.load(TypeState.of(parameter), stub.maxLocals);
      stub.maxLocals += parameter.getSize();
    }
    out.add(
        new MethodInsnNode(
            isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKESPECIAL,
            host.name(),
            original.name,
            original.descriptor,
            host.info().isInterface()));
    stub.instructions.add(
        out.op(Type.getReturnType(original.descriptor).getOpcode(Opcodes.IRETURN)).code);
    stub.maxStack = stub.maxLocals;
    new TwinWriter(host, stub, null).rewrite(Set.of());
    return stub;
  }

  /** Under a monitor, calls stay as they are. They go to originals, whose waits throw. */
  private Set<MethodInsnNode> findWaits() {
    Monitors monitors = new Monitors(new ControlFlow(method));
    Set<MethodInsnNode> waits = new LinkedHashSet<>();
    for (AbstractInsnNode node : code) {
      if (node instanceof MethodInsnNode call
          && host.mayWait(Call.of(call))
          && monitors.isFree(call)) {
        waits.add(call);
      }
    }
    return waits;
  }

  private @Nullable TwinModel rewrite(Set<MethodInsnNode> waits) {
    Map<AbstractInsnNode, TypeState> states = TypeState.before(waits, host.name(), method);
    if (DeferredNews.apply(host.name(), method, states.values())) {
      states = TypeState.before(waits, host.name(), method);
    }
    ControlFlow flow = new ControlFlow(method);
    Slots slots = new Slots(method.maxLocals);
    int receiver = isStatic ? -1 : keepsThis(states.values()) ? 0 : slots.receiver();
    Set<MethodInsnNode> tailCalls = new LinkedHashSet<>();
    List<WaitPoint> points = new ArrayList<>();
    for (MethodInsnNode call : waits) {
      TypeState state = Objects.requireNonNull(states.get(call), "a stack map frame is missing");
      if (RuntimeNames.isRuntime(host.name())
          && !flow.isGuarded(call)
          && state.below(call).isEmpty()
          && returnsAfter(call)) {
        tailCalls.add(call);
      }
      points.add(
          WaitPoint.of(
              call,
              extend(state.locals(), slots, receiver),
              state.below(call),
              slots,
              flow.isGuarded(call)));
    }
    boolean frameless = tailCalls.size() == waits.size();
    if (frameless) {
      points.clear();
    }
    FrameModel frame = new FrameModel(host, method, flow, points, slots, receiver);
    TwinModel model = outline == null ? null : TwinModel.of(method, outline, callNumbers, frame);
    StateWriter state = new StateWriter(method, slots, frame, points);
    List<Site> sites = state.sites();

    extendFrames(slots, receiver);
    if (!host.debugging() && !RuntimeNames.isRuntime(host.name())) {
      LoopCopies.make(method, flow, sites);
    }
    stitchAtHandlers(slots);
    CallWriter calls = new CallWriter(host, method, slots, tailCalls, waits.size());
    if (frameless) {
      calls.writeTailCalls();
    }
    method.maxLocals = slots.operands();
    for (Site site : sites) {
      calls.write(site);
      method.maxLocals = Math.max(method.maxLocals, site.point.saved().size());
    }
    for (Site site : sites) {
      calls.writeCopies(site);
    }
    LabelNode restore = new LabelNode();
    new EntryWriter(host, method, slots).write(receiver, restore, mayRecurse(waits));
    code.add(state.write(restore));
    tidy(slots);
    declareAsTwin();
    return model;
  }

  /** Returns whether slot 0 holds {@code this} at every wait. An optimizer may have reused it. */
  private boolean keepsThis(Collection<TypeState> states) {
    for (AbstractInsnNode node : code) {
      if (node instanceof VarInsnNode access
          && access.var == 0
          && access.getOpcode() >= Opcodes.ISTORE) {
        return false;
      }
    }
    for (TypeState state : states) {
      if (state.locals().isEmpty() || !state.locals().get(0).equals(host.name())) {
        return false;
      }
    }
    return true;
  }

  private static boolean returnsAfter(MethodInsnNode call) {
    AbstractInsnNode next = ControlFlow.instructionAt(call.getNext());
    while (next instanceof JumpInsnNode jump
        && jump.getOpcode() == Opcodes.GOTO
        && isForward(jump)) {
      next = ControlFlow.instructionAt(jump.label);
    }
    return next != null
        && next.getOpcode() == Type.getReturnType(call.desc).getOpcode(Opcodes.IRETURN);
  }

  private static boolean isForward(JumpInsnNode jump) {
    AbstractInsnNode node = jump;
    while (node != null && node != jump.label) {
      node = node.getNext();
    }
    return node != null;
  }

  private List<Object> extend(List<Object> locals, Slots slots, int receiver) {
    List<Object> all = slots.extend(locals);
    if (receiver == slots.receiver()) {
      all.add(host.name());
    }
    return all;
  }

  private void extendFrames(Slots slots, int receiver) {
    for (AbstractInsnNode node : code) {
      if (node instanceof FrameNode frame) {
        frame.local = TypeState.byValue(extend(TypeState.bySlot(frame.local), slots, receiver));
      }
    }
  }

  // catch (X e) { carrier.caught(e); ...
  // Not in finally blocks: they cannot see the exception, and their handlers cover themselves.
  private void stitchAtHandlers(Slots slots) {
    Set<AbstractInsnNode> starts = new HashSet<>();
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      AbstractInsnNode first = ControlFlow.instructionAt(block.handler);
      // Stack maps name a "new" by its label, so nothing may come between the two.
      if (block.type != null && first != null && first.getOpcode() != Opcodes.NEW) {
        starts.add(first);
      }
    }
    for (AbstractInsnNode first : starts) {
      Emit out =
          new Emit().op(Opcodes.DUP).load(RuntimeNames.CARRIER, slots.carrier()).op(Opcodes.SWAP);
      code.insertBefore(first, out.use(RuntimeMember.CAUGHT).code);
    }
  }

  private boolean mayRecurse(Set<MethodInsnNode> waits) {
    for (MethodInsnNode call : waits) {
      if (!call.owner.equals(RuntimeNames.COROUTINES)) {
        return !RuntimeNames.isRuntime(host.name());
      }
    }
    return false;
  }

  /** Resolves {@code Carrier.here()}, and keeps the later of two frames at one place. */
  private void tidy(Slots slots) {
    FrameNode unused = null;
    for (AbstractInsnNode node : code.toArray()) {
      node.visibleTypeAnnotations = null;
      node.invisibleTypeAnnotations = null;
      if (node instanceof FrameNode frame) {
        if (unused != null) {
          code.remove(unused);
        }
        unused = frame;
      } else if (node.getOpcode() >= 0) {
        unused = null;
      }
      if (node instanceof MethodInsnNode call
          && RuntimeMember.HERE.is(call.owner, call.name, call.desc)) {
        code.set(node, new VarInsnNode(Opcodes.ALOAD, slots.carrier()));
      }
    }
  }

  /**
   * Debuggers step over synthetic methods. Annotations would make frameworks see the method twice.
   * The runtime's static twins are called by name, so they keep their access, hidden from
   * compilers.
   */
  private void declareAsTwin() {
    int kept = Opcodes.ACC_STATIC | Opcodes.ACC_STRICT | Opcodes.ACC_SYNTHETIC;
    if (isStatic && RuntimeNames.isRuntime(host.name())) {
      method.access = (method.access & ~Opcodes.ACC_VARARGS) | Opcodes.ACC_SYNTHETIC;
    } else {
      method.access =
          (method.access & kept)
              | Opcodes.ACC_PRIVATE
              | (host.debugging() ? 0 : Opcodes.ACC_SYNTHETIC);
    }
    method.desc = RuntimeNames.twinDescriptor(method.desc);
    method.maxStack += EXTRA_STACK;
    method.signature = null;
    method.parameters = null;
    method.attrs = null;
    method.visibleAnnotations = null;
    method.invisibleAnnotations = null;
    method.visibleTypeAnnotations = null;
    method.invisibleTypeAnnotations = null;
    method.visibleParameterAnnotations = null;
    method.invisibleParameterAnnotations = null;
    method.visibleAnnotableParameterCount = 0;
    method.invisibleAnnotableParameterCount = 0;
    method.visibleLocalVariableAnnotations = null;
    method.invisibleLocalVariableAnnotations = null;
  }
}
