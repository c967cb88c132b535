package dev.coro.agent.internal.linker;

import dev.coro.internal.define.Callee;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Lets the generated classes of a host's package make a call that only the host may make. */
final class Accessors {
  private final Classes classes;
  private final Hierarchy hierarchy;
  private final Map<List<Object>, Callee> written = new HashMap<>();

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
      for (MethodNode method : classes.edit(host).methods) {
        if (method.name.equals(call.getName()) && method.desc.equals(call.getDesc())) {
          method.access = (method.access & ~Opcodes.ACC_PRIVATE) | visibility(host);
        }
      }
      return Calls.plain(call);
    }
    return written.computeIfAbsent(List.of(host, call), unused -> write(host, call, resolved));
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
    String name = "coro$access$" + node.methods.size();
    GeneratorAdapter code =
        Members.method(node, Opcodes.ACC_STATIC | visibility(host), name, descriptor);
    if (constructs) {
      code.newInstance(Type.getObjectType(call.getOwner()));
      code.dup();
    }
    code.loadArgs();
    Members.call(code, Calls.plain(call));
    code.returnValue();
    return Callee.byName(
        Opcodes.INVOKESTATIC, host, name, descriptor, hierarchy.get(host).isInterface());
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
