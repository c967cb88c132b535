package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.flow.TypeState;
import dev.coro.agent.internal.outline.LocalNames;
import dev.coro.agent.internal.rewrite.model.Host;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Gives the locals of a twin their declared types, by a cast where they are set. The verifier takes
 * {@code List<E> list = new ArrayList<>()} for an ArrayList, and {@code E e = null} for null; a
 * frame with such fields could not take what an older version of the method had in them.
 *
 * <p>Only the code of a Java compiler is sure to rely on no more than the declared types. So this
 * leaves a slot alone if any stack map frame gives it another one.
 */
final class DeclaredTypes {
  private DeclaredTypes() {}

  static void apply(Host host, MethodNode method) {
    if (!host.sourceFile().endsWith(".java") || !host.info().usesApi()) {
      return;
    }
    LocalNames names = new LocalNames(method);
    BitSet doubtful = doubtfulSlots(method, names);
    Map<AbstractInsnNode, String> stores = new LinkedHashMap<>();
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof VarInsnNode store
          && store.getOpcode() == Opcodes.ASTORE
          && !doubtful.get(store.var)) {
        LocalVariableNode local = names.usedBy(store, store.var);
        if (local != null && local.desc.length() > 1 && host.canAccess(local.desc)) {
          stores.put(store, Type.getType(local.desc).getInternalName());
        }
      }
    }
    Map<AbstractInsnNode, TypeState> states =
        TypeState.before(stores.keySet(), host.name(), method);
    for (Map.Entry<AbstractInsnNode, String> store : stores.entrySet()) {
      TypeState state = states.get(store.getKey());
      Object type = state == null ? store.getValue() : state.stack().get(state.stack().size() - 1);
      if (!type.equals(store.getValue()) && !(type instanceof TypeInsnNode)) {
        method.instructions.insertBefore(
            store.getKey(), new TypeInsnNode(Opcodes.CHECKCAST, store.getValue()));
      }
    }
  }

  private static BitSet doubtfulSlots(MethodNode method, LocalNames names) {
    BitSet doubtful = new BitSet();
    for (AbstractInsnNode node : method.instructions) {
      List<Object> types =
          node instanceof FrameNode frame ? TypeState.bySlot(frame.local) : List.of();
      for (int slot = 0; slot < types.size(); slot++) {
        Object type = types.get(slot);
        if (type instanceof String || type.equals(Opcodes.NULL)) {
          LocalVariableNode local = names.at(node, slot);
          boolean declared =
              local != null && local.desc.equals(TypeState.fieldType(type).getDescriptor());
          if (!declared || type.equals(Opcodes.NULL)) {
            doubtful.set(slot);
          }
        }
      }
    }
    return doubtful;
  }
}
