package dev.coro.agent.internal.outline;

import dev.coro.agent.internal.classfile.Lambda;
import dev.coro.agent.internal.flow.ControlFlow;
import dev.coro.internal.script.Print;
import dev.coro.internal.script.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells what the instructions of one class make, if that is a lambda or of a local class. */
final class Sites {
  private final ClassOutline owner;
  private final Map<String, Made> localClasses = new HashMap<>();

  Sites(ClassOutline owner) {
    this.owner = owner;
  }

  @Nullable Made madeBy(AbstractInsnNode node) {
    if (node instanceof InvokeDynamicInsnNode site) {
      List<Object> arguments = Lambda.argumentsOf(site.bsm, site.bsmArgs);
      return arguments == null ? null : lambda(site, (Handle) arguments.get(1));
    }
    InnerClassNode declared = owner.localClassMadeBy(node);
    if (declared == null) {
      return null;
    }
    Made made = localClasses.get(declared.name);
    if (made == null) {
      made = localClass(declared);
      localClasses.put(declared.name, made);
    }
    return made;
  }

  /** Returns what stands for a local class that has a name, in the statements that use it. */
  Print nameOf(Made made) {
    return new Printer(false).className(made.localClass()).print();
  }

  private Made lambda(InvokeDynamicInsnNode site, Handle target) {
    Print type =
        new Printer(false).descriptor(Type.getReturnType(site.desc).getDescriptor()).print();
    Printer code = new Printer(owner.hasNames()).include(type).descriptor(site.desc);
    List<String> captures =
        new ArrayList<>(Collections.nCopies(Type.getArgumentCount(site.desc), ""));
    String signature = target.getName() + target.getDesc();
    MethodNode body =
        target.getOwner().equals(owner.name()) && owner.isLambda(signature)
            ? owner.method(signature)
            : null;
    if (body == null) {
      if (!captures.isEmpty()) {
        captures.set(0, Site.RECEIVER);
      }
      return new Made(type, code.constant(target).print(), "", "", "", captures);
    }
    LocalNames names = new LocalNames(body);
    AbstractInsnNode first =
        Objects.requireNonNull(ControlFlow.instructionAt(body.instructions.getFirst()));
    int slot = 0;
    Type[] captured = Type.getArgumentTypes(site.desc);
    for (int i = 0; i < captured.length; i++) {
      LocalVariableNode local = names.at(first, slot);
      if (i == 0 && (body.access & Opcodes.ACC_STATIC) == 0) {
        captures.set(i, "this");
      } else if (local != null) {
        captures.set(i, local.name);
      }
      slot += captured[i].getSize();
    }
    return new Made(
        type, code.include(owner.printOf(signature)).print(), signature, "", "", captures);
  }

  private Made localClass(InnerClassNode declared) {
    Printer type = new Printer(false).number(Opcodes.NEW);
    Printer code = new Printer(owner.hasNames());
    ClassOutline local = owner.read(declared.name);
    if (local != null) {
      for (String parent : local.parents()) {
        type.className(parent);
      }
      code.include(local.print());
    }
    String simpleName = Objects.requireNonNullElse(declared.innerName, "");
    return new Made(
        type.print(), code.include(type.print()).print(), "", declared.name, simpleName, List.of());
  }
}
