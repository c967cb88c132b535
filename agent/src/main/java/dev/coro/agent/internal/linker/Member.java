package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import org.objectweb.asm.Opcodes;

/** A method, and the class that declares it. */
record Member(ClassInfo holder, MethodInfo method) {
  boolean is(int flags) {
    return method.is(flags);
  }

  boolean isInPackageOf(String other) {
    return RuntimeNames.packageOf(holder.name).equals(RuntimeNames.packageOf(other));
  }

  boolean isInheritedEverywhere() {
    return is(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED);
  }
}
