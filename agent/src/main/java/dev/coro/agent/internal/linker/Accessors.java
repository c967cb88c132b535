package dev.coro.agent.internal.linker;

import dev.coro.internal.define.Callee;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Lets the generated classes of a host's package make a call that only the host may make. */
final class Accessors {
  private final Classes classes;
  private final Hierarchy hierarchy;
  private final Map<List<Object>, Callee> written = new HashMap<>();
  private final List<Runnable> copies = new ArrayList<>();

  Accessors(Classes classes, Hierarchy hierarchy) {
    this.classes = classes;
    this.hierarchy = hierarchy;
  }

  /** Returns the call itself if they may make it, and else that of a static method in the host. */
  Callee reach(String host, Handle call, @Nullable Member resolved) {
    boolean special =
        call.getTag() == Opcodes.H_INVOKESPECIAL || call.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    if (!special
        && (resolved == null
            ? call.isInterface() && !call.getOwner().equals(host)
            : isOpen(host, resolved))) {
      return Calls.plain(call);
    }
    if (resolved != null
        && resolved.is(Opcodes.ACC_STATIC)
        && resolved.holder().name.equals(host)) {
      // Nothing overrides it, so it can be opened. That keeps an accessor out of traces.
      MethodNode method = methodOf(host, call);
      method.access = (method.access & ~Opcodes.ACC_PRIVATE) | visibility(host);
      return Calls.plain(call);
    }
    return written.computeIfAbsent(List.of(host, call), unused -> write(host, call, resolved));
  }

  /** Call it once the hosts have been lowered. */
  void finish() {
    copies.forEach(Runnable::run);
  }

  private static boolean isOpen(String host, Member method) {
    return method.is(Opcodes.ACC_PUBLIC)
        || (!method.is(Opcodes.ACC_PRIVATE) && method.isInPackageOf(host));
  }

  private Callee write(String host, Handle call, @Nullable Member resolved) {
    ClassNode node = classes.edit(host);
    boolean constructs = call.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    String descriptor = call.getDesc();
    if (constructs) {
      descriptor =
          Type.getMethodDescriptor(
              Type.getObjectType(call.getOwner()), Type.getArgumentTypes(descriptor));
    } else if (call.getTag() != Opcodes.H_INVOKESTATIC) {
      descriptor = Members.withReceiver(receiver(host, call, resolved), descriptor);
    }
    boolean copied = !constructs && canCopy(host, resolved, call.getName() + descriptor);
    String name = copied ? call.getName() : "coro$access$" + node.methods.size();
    GeneratorAdapter code =
        Members.method(node, Opcodes.ACC_STATIC | visibility(host), name, descriptor);
    if (copied) {
      copies.add(() -> copy(methodOf(host, call), code));
    } else {
      if (constructs) {
        code.newInstance(Type.getObjectType(call.getOwner()));
        code.dup();
      }
      code.loadArgs();
      Members.call(code, Calls.plain(call));
      code.returnValue();
    }
    return Callee.byName(
        Opcodes.INVOKESTATIC, host, name, descriptor, hierarchy.get(host).isInterface());
  }

  /**
   * Once opened, a private instance method could be overridden. A static copy of the same name
   * cannot, and looks the same in a trace.
   */
  private boolean canCopy(String host, @Nullable Member resolved, String signature) {
    return resolved != null
        && resolved.holder().name.equals(host)
        && resolved.is(Opcodes.ACC_PRIVATE)
        && !resolved.is(Opcodes.ACC_SYNCHRONIZED | Opcodes.ACC_NATIVE)
        && hierarchy.resolve(host, signature) == null;
  }

  // self.getClass(); the original's code, whose slots are the same
  private static void copy(MethodNode original, GeneratorAdapter code) {
    code.loadArg(0);
    code.invokeVirtual(LinkedNames.OBJECT, Method.getMethod("Class getClass()"));
    code.pop();
    original.tryCatchBlocks.forEach(block -> block.accept(code.getDelegate()));
    original.instructions.accept(code.getDelegate());
    original.instructions.resetLabels();
  }

  private MethodNode methodOf(String host, Handle call) {
    return classes.edit(host).methods.stream()
        .filter(method -> method.name.equals(call.getName()) && method.desc.equals(call.getDesc()))
        .findFirst()
        .orElseThrow();
  }

  /** The verifier wants the host's own type for super's method, and for a protected one. */
  private String receiver(String host, Handle call, @Nullable Member resolved) {
    boolean inherited =
        resolved != null
            && resolved.is(Opcodes.ACC_PROTECTED)
            && hierarchy.supertypes(host).contains(call.getOwner());
    return inherited || call.getTag() == Opcodes.H_INVOKESPECIAL ? host : call.getOwner();
  }

  private int visibility(String host) {
    return hierarchy.get(host).isInterface() ? Opcodes.ACC_PUBLIC : 0;
  }
}
