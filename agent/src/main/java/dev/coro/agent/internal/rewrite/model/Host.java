package dev.coro.agent.internal.rewrite.model;

import dev.coro.agent.internal.analysis.Plan;
import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.Lambda;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.KnownWaits;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The class that is being woven.
 *
 * @param sourceFile empty if unknown
 * @param twins the methods that get one, by name and descriptor
 * @param debugging whether twins should be easy on a debugger, at some cost
 */
public record Host(
    ClassInfo info,
    String sourceFile,
    Set<String> twins,
    Plan plan,
    boolean debugging,
    Additions additions) {
  public Host withSourceFile(String name) {
    return new Host(info, name, twins, plan, debugging, additions);
  }

  /** Returns whether its twins are to hold whatever a later version of their code may ask for. */
  public boolean expectsPatches() {
    return additions != Additions.NONE && !RuntimeNames.isRuntime(info.name);
  }

  public String name() {
    return info.name;
  }

  /** Returns whether a call goes to a private method of this class, and so needs no linking. */
  public boolean isPrivate(Call call) {
    MethodInfo method =
        call.owner().equals(info.name) ? info.methods().get(call.signature()) : null;
    return method != null && method.is(Opcodes.ACC_PRIVATE);
  }

  /**
   * Returns whether a twin can call another by name. That is cheaper to link and takes less stack.
   * Only a mock could come between two static methods of one class, and it would have replaced the
   * caller too.
   */
  public boolean isDirect(Call call, boolean fromStatic) {
    boolean ownStatic = call.kind() == Opcodes.H_INVOKESTATIC && call.owner().equals(info.name);
    return isPrivate(call)
        || (fromStatic && ownStatic && twins.contains(call.signature()))
        || isOpenTwin(call);
  }

  private boolean isOpenTwin(Call call) {
    boolean ofRuntime =
        call.kind() == Opcodes.H_INVOKESTATIC
            && (call.owner().equals(RuntimeNames.COROUTINES)
                || (RuntimeNames.isRuntime(info.name) && RuntimeNames.isRuntime(call.owner())));
    ClassInfo owner = ofRuntime ? plan.analysis().index().find(call.owner()) : null;
    MethodInfo method = owner == null ? null : owner.methods().get(call.signature());
    return method != null && method.isTwinned();
  }

  /** Returns whether a call runs a twin of this class if its receiver is of just this class. */
  public boolean mayBeOwn(Call call) {
    MethodInfo method = info.methods().get(call.signature());
    return call.kind() == Opcodes.H_INVOKEVIRTUAL
        && call.owner().equals(info.name)
        && (info.access & Opcodes.ACC_ABSTRACT) == 0
        && method != null
        && !method.is(Opcodes.ACC_PRIVATE)
        && twins.contains(call.signature());
  }

  public boolean mayWait(Call call) {
    if (KnownWaits.isLabel(call.owner(), call.name())) {
      return expectsPatches();
    }
    return isPrivate(call) ? twins.contains(call.signature()) : plan.mayWait(info.name, call);
  }

  public boolean needsOurBootstrap(Lambda lambda) {
    return lambda.isRoutine() || mayWait(lambda.target());
  }

  public boolean canAccess(String descriptor) {
    return plan.canAccess(info.name, descriptor);
  }

  /** Returns a type, or Object if this class may not name it in a cast or a call site. */
  public Type erase(Type type) {
    return canAccess(type.getDescriptor()) ? type : Type.getObjectType(RuntimeNames.OBJECT);
  }

  /** Returns a method's type as a bootstrap argument. As a constant, it would be access-checked. */
  public Object typeArgument(String descriptor) {
    return canAccess(descriptor) ? Type.getMethodType(descriptor) : descriptor;
  }
}
