package dev.coro.agent.internal.contract;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The calls whose iterator the runtime can track, and the code that has it do so. */
public final class KnownIterators {
  public static final String TRACKING = RuntimeNames.INTERNAL + "loop/Tracking";

  private static final Set<String> SIGNATURES =
      Set.of(
          "iterator()Ljava/util/Iterator;",
          "descendingIterator()Ljava/util/Iterator;",
          "listIterator()Ljava/util/ListIterator;",
          "listIterator(I)Ljava/util/ListIterator;");

  private KnownIterators() {}

  public static boolean isTrackable(String signature) {
    return SIGNATURES.contains(signature);
  }

  /** Returns whether a node is such a call, and is not tracked yet. */
  public static boolean isUntracked(AbstractInsnNode node) {
    return node instanceof MethodInsnNode call
        && call.getOpcode() != Opcodes.INVOKESTATIC
        && call.desc.endsWith("Iterator;")
        && isTrackable(call.name + call.desc)
        && !isTracking(call.getNext());
  }

  /** Returns the instructions that go before such a call, to keep a copy of its receiver. */
  public static List<Integer> copyingReceiver(MethodInsnNode call) {
    return call.desc.startsWith("()")
        ? List.of(Opcodes.DUP)
        : List.of(Opcodes.SWAP, Opcodes.DUP_X1, Opcodes.SWAP);
  }

  /** Returns the instruction that goes after such a call. */
  public static MethodInsnNode tracking(MethodInsnNode call) {
    Type iterator = Type.getReturnType(call.desc);
    String descriptor =
        Type.getMethodDescriptor(iterator, Type.getObjectType(RuntimeNames.OBJECT), iterator);
    return new MethodInsnNode(Opcodes.INVOKESTATIC, TRACKING, call.name, descriptor);
  }

  /** Returns whether a node is one of those that go before or after a call. */
  public static boolean isPartOfTracking(AbstractInsnNode node) {
    AbstractInsnNode next = node;
    int distance = 0;
    while (next != null && next.getOpcode() >= Opcodes.DUP && next.getOpcode() <= Opcodes.SWAP) {
      next = next.getNext();
      distance++;
    }
    if (distance == 0) {
      return isTracking(node);
    }
    return next instanceof MethodInsnNode call
        && isTracking(call.getNext())
        && distance <= copyingReceiver(call).size();
  }

  private static boolean isTracking(@Nullable AbstractInsnNode node) {
    return node instanceof MethodInsnNode call && call.owner.equals(TRACKING);
  }
}
