package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.contract.RuntimeMember;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.util.BitSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Keeps TeaVM 0.16 from losing a local on the way to an exception handler.
 *
 * <p>Its checks of null and of bounds define their operand anew. If a handler already merges two
 * definitions of that local, it gets only the checked one, and so no value at all when something
 * throws before the check. In a twin, each handler over a wait merges a call's locals with a
 * resume's. So what is loaded under a handler goes through an operation that changes nothing, and
 * the check is made on the result.
 */
final class GuardedLoads {
  private GuardedLoads() {}

  static void separate(String host, MethodNode twin, Hierarchy hierarchy) {
    BitSet guarded = new BitSet();
    for (TryCatchBlockNode block : twin.tryCatchBlocks) {
      if (!guardsSaving(block)) {
        guarded.set(twin.instructions.indexOf(block.start), twin.instructions.indexOf(block.end));
      }
    }
    AnalyzerAdapter types = new AnalyzerAdapter(host, twin.access, twin.name, twin.desc, null);
    AbstractInsnNode[] nodes = twin.instructions.toArray();
    for (int i = 0; i < guarded.length(); i++) {
      if (guarded.get(i) && types.locals != null && nodes[i] instanceof VarInsnNode load) {
        InsnList same = new InsnList();
        if (load.getOpcode() == Opcodes.ILOAD) {
          same.add(new InsnNode(Opcodes.ICONST_0));
          same.add(new InsnNode(Opcodes.IOR));
        } else if (load.getOpcode() == Opcodes.ALOAD
            && types.locals.get(load.var) instanceof String type
            && needsCast(type, hierarchy)) {
          same.add(new TypeInsnNode(Opcodes.CHECKCAST, type));
        }
        twin.instructions.insert(load, same);
      }
      nodes[i].accept(types);
    }
  }

  /** The carrier has one definition. A hidden type of the JDK cannot be named on a JVM. */
  private static boolean needsCast(String type, Hierarchy hierarchy) {
    ClassInfo info = type.startsWith("[") ? null : hierarchy.find(type);
    return !type.equals(RuntimeNames.CARRIER)
        && (info == null || !info.isJdk() || (info.access & Opcodes.ACC_PUBLIC) != 0);
  }

  /** That handler reads none of the method's locals. */
  private static boolean guardsSaving(TryCatchBlockNode block) {
    AbstractInsnNode node = block.handler;
    while (node != null && !(node instanceof MethodInsnNode)) {
      node = node.getNext();
    }
    return node instanceof MethodInsnNode call
        && RuntimeMember.BROKEN.is(call.owner, call.name, call.desc);
  }
}
