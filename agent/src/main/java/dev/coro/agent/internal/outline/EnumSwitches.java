package dev.coro.agent.internal.outline;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * Knows javac's code for a switch on an enum, {@code switch ($SwitchMap$E[e.ordinal()])}. The
 * numbers in that array depend on the other switches of the file, and newer compilers may do
 * without it.
 */
public final class EnumSwitches {
  private static final String MAP = "$SwitchMap$";

  private EnumSwitches() {}

  /**
   * Keeps the array out of a twin's frames, where a patch would leave it with old numbers. Null
   * waits on the stack in its place, and it is fetched again once the ordinal is there.
   */
  public static void fetchMapsLate(MethodNode method) {
    Deque<FieldInsnNode> open = new ArrayDeque<>();
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (isMap(node)) {
        open.push((FieldInsnNode) node);
      } else if (isLookup(node) && !open.isEmpty() && isMapFor(open.element(), node)) {
        FieldInsnNode map = open.pop();
        InsnList late = new InsnList();
        late.add(new InsnNode(Opcodes.SWAP));
        late.add(new InsnNode(Opcodes.POP));
        late.add(map.clone(Map.of()));
        late.add(new InsnNode(Opcodes.SWAP));
        method.instructions.insertBefore(node, late);
        method.instructions.set(map, new InsnNode(Opcodes.ACONST_NULL));
      }
    }
  }

  /** Returns whether an instruction fetches the array or looks into it. */
  static boolean usesMap(AbstractInsnNode node) {
    return isMap(node) || isLookup(node);
  }

  /** Returns whether an instruction switches on an ordinal, or on what the array has for one. */
  static boolean isOne(AbstractInsnNode node) {
    return isSwitch(node) && (isOrdinal(node.getPrevious()) || isLookup(node.getPrevious()));
  }

  private static boolean isMap(AbstractInsnNode node) {
    return node.getOpcode() == Opcodes.GETSTATIC && ((FieldInsnNode) node).name.startsWith(MAP);
  }

  private static boolean isMapFor(FieldInsnNode map, AbstractInsnNode lookup) {
    return map.name.equals(MAP + ((MethodInsnNode) lookup.getPrevious()).owner.replace('/', '$'));
  }

  private static boolean isLookup(AbstractInsnNode node) {
    return node.getOpcode() == Opcodes.IALOAD
        && isOrdinal(node.getPrevious())
        && isSwitch(node.getNext());
  }

  private static boolean isOrdinal(AbstractInsnNode node) {
    return node instanceof MethodInsnNode call && call.name.equals("ordinal");
  }

  private static boolean isSwitch(AbstractInsnNode node) {
    return node instanceof TableSwitchInsnNode || node instanceof LookupSwitchInsnNode;
  }
}
