package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.contract.KnownStandIns;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.define.Callee;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;

/** Finds what a call that may wait is to run: a twin, a dispatcher, or else the original. */
final class Calls {
  private static final String OPTIONAL = "java/util/Optional";

  private final Hierarchy hierarchy;
  private final Accessors accessors;
  private final Dispatchers dispatchers;

  Calls(Hierarchy hierarchy, Accessors accessors, Dispatchers dispatchers) {
    this.hierarchy = hierarchy;
    this.accessors = accessors;
    this.dispatchers = dispatchers;
  }

  /** Returns the instruction that a handle stands for, unless that is one of a constructor. */
  static Callee plain(Handle call) {
    int opcode =
        switch (call.getTag()) {
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
          case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
          default -> Opcodes.INVOKESPECIAL;
        };
    return Callee.byName(
        opcode, call.getOwner(), call.getName(), call.getDesc(), call.isInterface());
  }

  /** Returns how any class of the host's package calls the original, as the host would. */
  Callee original(String host, Handle call) {
    return accessors.reach(host, call, resolve(host, call));
  }

  /** Returns what takes a call's operands and a twin's further ones, or null if it cannot wait. */
  @Nullable Callee twin(String host, Handle call) {
    if (call.getTag() == Opcodes.H_NEWINVOKESPECIAL || call.getOwner().startsWith("[")) {
      return null;
    }
    Member resolved = resolve(host, call);
    String signature = call.getName() + call.getDesc();
    if (call.getOwner().equals(OPTIONAL) && KnownStandIns.has(signature)) {
      String descriptor = Members.withReceiver(OPTIONAL, call.getDesc());
      return hierarchy.twinOf(
          hierarchy.resolve(RuntimeNames.STAND_INS, call.getName() + descriptor));
    }
    StandIn standIn =
        call.getTag() == Opcodes.H_INVOKESTATIC
            ? null
            : StandIn.of(signature, hierarchy.supertypes(call.getOwner()));
    if (isVirtual(call, resolved)) {
      return dispatchers.ofVirtual(
          host, call, resolved, accessors.reach(host, call, resolved), standIn);
    }
    if (standIn != null && resolved != null && resolved.holder().isJdk()) {
      return dispatchers.ofSuper(
          host, call, resolved, accessors.reach(host, call, resolved), standIn);
    }
    return hierarchy.twinOf(resolved);
  }

  /**
   * Returns the twin that a virtual call of the host's own method runs on just that class, if any.
   */
  @Nullable Callee ownTwin(String host, Handle call) {
    Member resolved =
        call.getTag() == Opcodes.H_INVOKEVIRTUAL && call.getOwner().equals(host)
            ? resolve(host, call)
            : null;
    return resolved != null && resolved.holder().name.equals(host) && isVirtual(call, resolved)
        ? hierarchy.twinOf(resolved)
        : null;
  }

  private boolean isVirtual(Handle call, @Nullable Member resolved) {
    if (call.getTag() != Opcodes.H_INVOKEVIRTUAL && call.getTag() != Opcodes.H_INVOKEINTERFACE) {
      return false;
    }
    if (resolved == null || resolved.holder().isJdk()) {
      return true;
    }
    return !resolved.is(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL)
        && (resolved.holder().access & Opcodes.ACC_FINAL) == 0;
  }

  /** A call of a superclass's method starts at the direct one, whichever it names (JVMS 6.5). */
  private @Nullable Member resolve(String host, Handle call) {
    boolean ofSuperclass =
        call.getTag() == Opcodes.H_INVOKESPECIAL
            && !call.isInterface()
            && !call.getOwner().equals(host);
    String start = ofSuperclass ? hierarchy.get(host).parents.get(0) : call.getOwner();
    return hierarchy.resolve(start, call.getName() + call.getDesc());
  }
}
