package dev.coro.agent.internal.analysis;

import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Looks for a way in which a package can come by an object of some interface, other than by making
 * one of its own classes. To be called, that object must get the interface's type, or a subtype:
 * from a member that others can use or inject, from a member of theirs, or by a cast.
 */
final class Inlets {
  private final ClassIndex index;
  private final String ownPackage;
  private final String callback;

  // By name: the fields that callbacks are taken from, and those that others may get to fill.
  private final Set<String> trusted = new HashSet<>();
  private final Set<String> shared = new HashSet<>();

  Inlets(ClassIndex index, String ownPackage, String callback) {
    this.index = index;
    this.ownPackage = ownPackage;
    this.callback = callback;
  }

  /** Returns whether the classes of the package so far have one, or this one cannot be read. */
  boolean areIn(ClassInfo info) {
    try {
      byte[] bytes = info.file();
      if (bytes == null) {
        return true;
      }
      ClassNode node = new ClassNode();
      ClassFiles.reader(bytes).accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      return areIn(node) || !Collections.disjoint(trusted, shared);
    } catch (IOException | RuntimeException e) {
      return true;
    }
  }

  private boolean areIn(ClassNode node) {
    if ((node.access & Opcodes.ACC_PUBLIC) != 0 && isCallback(node.name)) {
      return true; // anybody can extend it
    }
    for (FieldNode field : node.fields) {
      if (isOffered(node, field.access, field.visibleAnnotations)
          && mentions(field.desc + field.signature)) {
        return true;
      }
    }
    for (MethodNode method : node.methods) {
      if (isOffered(node, method.access, method.visibleAnnotations)
          && mentions(method.desc + method.signature)) {
        return true;
      }
      for (AbstractInsnNode instruction : method.instructions) {
        if (isInlet(instruction, node)) {
          return true;
        }
      }
    }
    return false;
  }

  /** An annotation may tell a framework to inject. */
  private static boolean isOffered(ClassNode node, int access, @Nullable List<?> annotations) {
    return (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED | Opcodes.ACC_NATIVE)) != 0
        || annotations != null
        || node.visibleAnnotations != null;
  }

  private boolean isInlet(AbstractInsnNode instruction, ClassNode node) {
    if (instruction instanceof MethodInsnNode call) {
      // A thread is a Runnable, but nobody asks for the current one in order to run it.
      boolean isCurrentThread =
          call.owner.equals("java/lang/Thread") && call.name.equals("currentThread");
      return mentions(call.desc)
          && !isCurrentThread
          && !isDeclaredHere(call.owner, call.name + call.desc);
    } else if (instruction instanceof FieldInsnNode access) {
      if (!isSetToNew(access) && !isUsedForOneElement(access)) {
        shared.add(access.name);
      }
      return mentions(access.desc) && ownField(access, node) == null;
    } else if (instruction instanceof InvokeDynamicInsnNode site) {
      return mentions(site.desc + List.of(site.bsmArgs))
          || isCallback(Type.getReturnType(site.desc).getInternalName());
    } else if (instruction instanceof LdcInsnNode constant) {
      return !(constant.cst instanceof String) && mentions(constant.cst.toString());
    } else if (instruction instanceof TypeInsnNode use) {
      return mentions(use.desc.startsWith("[") ? use.desc : "L" + use.desc + ";")
          && !isCastOfOwnElement(use, node);
    }
    return false;
  }

  /** The compiler casts what it takes from a field such as a {@code Queue<Runnable>}. */
  private boolean isCastOfOwnElement(TypeInsnNode cast, ClassNode node) {
    FieldNode field =
        cast.getPrevious() instanceof MethodInsnNode call
                && call.desc.startsWith("()")
                && call.getPrevious() instanceof FieldInsnNode access
            ? ownField(access, node)
            : null;
    if (field == null || !String.valueOf(field.signature).endsWith("<L" + callback + ";>;")) {
      return false;
    }
    trusted.add(field.name);
    return true;
  }

  private static boolean isSetToNew(FieldInsnNode access) {
    return (access.getOpcode() == Opcodes.PUTFIELD || access.getOpcode() == Opcodes.PUTSTATIC)
        && access.getPrevious() instanceof MethodInsnNode call
        && call.owner.startsWith("java/util/")
        && (call.name + call.desc).equals("<init>()V");
  }

  /** Knows only the plainest forms, such as {@code jobs.poll()} and {@code jobs.add(job)}. */
  private static boolean isUsedForOneElement(FieldInsnNode access) {
    AbstractInsnNode next = access.getNext();
    boolean hasArgument = next != null && next.getOpcode() == Opcodes.ALOAD;
    return (access.getOpcode() == Opcodes.GETFIELD || access.getOpcode() == Opcodes.GETSTATIC)
        && (hasArgument ? next.getNext() : next) instanceof MethodInsnNode call
        && call.getOpcode() != Opcodes.INVOKESTATIC
        && call.desc.startsWith(hasArgument ? "(Ljava/lang/Object;)" : "()")
        && (call.desc.endsWith(")Ljava/lang/Object;") || !call.desc.endsWith(";"));
  }

  private static @Nullable FieldNode ownField(FieldInsnNode access, ClassNode node) {
    for (FieldNode field : node.fields) {
      if (access.owner.equals(node.name) && access.name.equals(field.name)) {
        return field;
      }
    }
    return null;
  }

  private boolean isDeclaredHere(String owner, String signature) {
    ClassInfo info = RuntimeNames.packageOf(owner).equals(ownPackage) ? index.find(owner) : null;
    return info != null && info.methods().containsKey(signature);
  }

  /**
   * Returns whether a descriptor or generic signature names a type that a stranger's callback can
   * have.
   */
  private boolean mentions(String types) {
    // A name may hold an L itself, so this tries more names than there are.
    for (int start = types.indexOf('L'); start >= 0; start = types.indexOf('L', start + 1)) {
      int end = start + 1;
      while (end < types.length() && types.charAt(end) != ';' && types.charAt(end) != '<') {
        end++;
      }
      String name = types.substring(start + 1, end);
      if ((name.startsWith("java") || index.added(name) != null)
          && !RuntimeNames.packageOf(name).equals(ownPackage)
          && isCallback(name)) {
        return true;
      }
    }
    return false;
  }

  private boolean isCallback(String name) {
    return index.supertypes(name).contains(callback);
  }
}
