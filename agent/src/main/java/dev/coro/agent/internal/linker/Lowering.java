package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.KnownIterators;
import dev.coro.agent.internal.contract.RuntimeMember;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.define.Callee;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.link.BootstrapArguments.OfCall;
import dev.coro.internal.link.BootstrapArguments.OfDefer;
import dev.coro.internal.link.BootstrapArguments.OfFrame;
import dev.coro.internal.link.BootstrapArguments.OfFunction;
import dev.coro.internal.link.BootstrapArguments.OfNoted;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes a woven class a plain one: opens its twins, and replaces what needs a JVM to link it. */
final class Lowering {
  private final Classes classes;
  private final Hierarchy hierarchy;
  private final Calls calls;
  private final Functions functions;
  private final Frames frames;
  private final LinkTarget target;
  private boolean keepsIterators;

  Lowering(
      Classes classes, Hierarchy hierarchy, Calls calls, Functions functions, LinkOptions options) {
    this.classes = classes;
    this.hierarchy = hierarchy;
    this.calls = calls;
    this.functions = functions;
    this.target = options.target();
    this.frames = new Frames(classes, options);
  }

  /** Returns whether a twin so far keeps an iterator across a wait. */
  boolean keepsIterators() {
    return keepsIterators;
  }

  void lower(String host) {
    if (!hierarchy.isWoven(host) && !hasLambdaWithTwin(host)) {
      return;
    }
    ClassNode node = classes.edit(host);
    node.methods.removeIf(method -> method.name.startsWith(Contract.MARKER));
    Deferrals deferrals = new Deferrals(classes, host);
    for (MethodNode method : List.copyOf(node.methods)) {
      for (AbstractInsnNode old : method.instructions.toArray()) {
        MethodNode code = new MethodNode();
        if (old instanceof InvokeDynamicInsnNode site) {
          lowerSite(host, site, deferrals, code);
        } else if (old instanceof MethodInsnNode call) {
          lowerCall(call, code);
        }
        if (code.instructions.size() > 0) {
          method.instructions.insert(old, code.instructions);
          method.instructions.remove(old);
        }
      }
      Callee twin = twinNamed(host, method.name, method.desc);
      if (twin != null) {
        method.access = (method.access & ~Opcodes.ACC_PRIVATE) | Opcodes.ACC_PUBLIC;
        method.access |= twin.opcode() == Opcodes.INVOKEVIRTUAL ? Opcodes.ACC_FINAL : 0;
        method.desc = twin.descriptor();
        if (target == LinkTarget.TEAVM) {
          GuardedLoads.separate(host, method, hierarchy);
        }
      }
    }
    deferrals.finish();
  }

  private boolean hasLambdaWithTwin(String host) {
    if (hierarchy.get(host).methods().values().stream().noneMatch(MethodInfo::hasLambdaSites)) {
      return false;
    }
    for (MethodNode method : Classes.parse(classes.bytes(host)).methods) {
      for (AbstractInsnNode node : method.instructions) {
        if (node instanceof InvokeDynamicInsnNode site && isLambdaWithTwin(site)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isLambdaWithTwin(InvokeDynamicInsnNode site) {
    return site.bsm.getOwner().equals(RuntimeNames.LAMBDA_FACTORY)
        && functions.inheritsTwin(site.desc, List.of(site.bsmArgs));
  }

  private void lowerSite(
      String host, InvokeDynamicInsnNode site, Deferrals deferrals, MethodNode code) {
    if (isLambdaWithTwin(site)) {
      Members.call(
          code, functions.factory(host, site, site.name, site.desc, List.of(site.bsmArgs)));
    }
    if (!site.bsm.getOwner().equals(RuntimeNames.BOOTSTRAPS)) {
      return;
    }
    switch (site.bsm.getName()) {
      case "call" -> writeCall(host, site.name, OfCall.of(site.bsmArgs), code);
      case "frame" -> {
        OfFrame frame = OfFrame.of(site.bsmArgs);
        Members.call(
            code,
            frames.enter(host, frame, ownTwin(host, frame.method(), frame.type()), site.desc));
      }
      case "function" -> {
        OfFunction function = OfFunction.of(site.bsmArgs);
        Members.call(
            code,
            functions.factory(
                host, function.number(), site.name, site.desc, function.metafactory()));
      }
      case "noted" -> writeNoted(host, site, OfNoted.of(site.bsmArgs).function(), code);
      case "defer" ->
          Members.call(
              code,
              deferrals.add(ownTwin(host, site.name, OfDefer.of(site.bsmArgs).type()), site.desc));
      default -> throw new IllegalStateException("weaving for the linker has left " + site.bsm);
    }
  }

  /** A lambda that cannot wait is noted only for its number, which its site in a twin has too. */
  private void writeNoted(
      String host, InvokeDynamicInsnNode site, OfFunction function, MethodNode code) {
    List<Object> arguments = function.metafactory();
    if (functions.inheritsTwin(site.desc, arguments)) {
      Members.call(
          code, functions.factory(host, function.number(), site.name, site.desc, arguments));
    } else {
      code.visitInvokeDynamicInsn(
          site.name, site.desc, RuntimeNames.metafactory(arguments), arguments.toArray());
    }
  }

  private void writeCall(String host, String name, OfCall call, MethodNode code) {
    String owner = ((Type) call.owner()).getInternalName();
    ClassInfo info = hierarchy.find(owner);
    boolean onInterface =
        info == null ? call.kind() == Opcodes.H_INVOKEINTERFACE : info.isInterface();
    Handle handle =
        new Handle(call.kind(), owner, name, ((Type) call.type()).getDescriptor(), onInterface);
    Callee twin = calls.twin(host, handle);
    if (twin == null) {
      code.visitInsn(Opcodes.POP2);
      code.visitInsn(Opcodes.POP);
    }
    Members.call(code, twin == null ? Calls.plain(handle) : twin);
  }

  /** What serves only saves, hot swaps and the diagnosis gives way to dropping its operands. */
  private void lowerCall(MethodInsnNode call, MethodNode code) {
    keepsIterators |= RuntimeMember.UNPOOL.is(call.owner, call.name, call.desc);
    Callee twin = twinNamed(call.owner, call.name, call.desc);
    if (twin != null) {
      Members.call(code, twin);
    } else if (call.owner.equals(KnownIterators.TRACKING)
        && call.desc.startsWith("(Ljava/lang/Object;")
        && Type.getArgumentCount(call.desc) == 2) {
      code.visitInsn(Opcodes.SWAP);
      code.visitInsn(Opcodes.POP);
    } else if (RuntimeMember.VERIFY.is(call.owner, call.name, call.desc)) {
      code.visitInsn(Opcodes.POP2);
      code.visitInsn(Opcodes.POP);
    } else if (RuntimeMember.REFUSED.is(call.owner, call.name, call.desc)) {
      code.visitInsn(Opcodes.POP2);
      code.visitInsn(Opcodes.POP2);
    }
  }

  /** Returns the linked form of a twin that is named as it was woven, or null if it is none. */
  private @Nullable Callee twinNamed(String owner, String name, String descriptor) {
    if (!hierarchy.isWoven(owner) || !RuntimeNames.isWovenIn(name, descriptor)) {
      return null;
    }
    String signature = name + RuntimeNames.originalDescriptor(descriptor);
    return hierarchy.hasTwin(owner, signature)
        ? hierarchy.twinOf(hierarchy.resolve(owner, signature))
        : null;
  }

  private Callee ownTwin(String host, String name, Object type) {
    return Objects.requireNonNull(
        hierarchy.twinOf(hierarchy.resolve(host, name + ((Type) type).getDescriptor())));
  }
}
