package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.flow.ControlFlow;
import dev.coro.agent.internal.flow.TypeState;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Handles {@code new X(a, waits())}. An object that is not initialized cannot be saved, so its
 * creation moves down to its constructor call, and null stands in for it until then:
 *
 * <pre>
 * new X; pop; aconst_null      // initializes the class, where the original did
 * dup; ...arguments...
 * store the arguments; pop; new X; dup; load the arguments; invokespecial X.&lt;init&gt;
 * put the object wherever a copy of the null is
 * </pre>
 */
final class DeferredNews {
  private DeferredNews() {}

  /**
   * Defers the creations that are under way at any of these states. Returns whether there were any.
   */
  static boolean apply(String owner, MethodNode method, Collection<TypeState> atWaits) {
    Set<Object> deferred = Collections.newSetFromMap(new IdentityHashMap<>());
    for (TypeState state : atWaits) {
      collect(state.locals(), deferred);
      collect(state.stack(), deferred);
    }
    if (deferred.isEmpty()) {
      return false;
    }
    Set<MethodInsnNode> constructions = new LinkedHashSet<>();
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof MethodInsnNode call && call.name.equals("<init>")) {
        constructions.add(call);
      }
    }
    Map<AbstractInsnNode, TypeState> states = TypeState.before(constructions, owner, method);
    int firstFree = method.maxLocals;
    for (AbstractInsnNode node : method.instructions.toArray()) {
      TypeState state = states.get(node);
      if (node instanceof FrameNode frame) {
        standIn(frame.local, deferred);
        standIn(frame.stack, deferred);
      } else if (deferred.contains(node)) {
        method.instructions.insert(node, new Emit().op(Opcodes.POP).op(Opcodes.ACONST_NULL).code);
      } else if (state != null
          && node instanceof MethodInsnNode call
          && deferred.contains(state.stack().get(state.below(call).size()))) {
        construct(method, call, state, firstFree);
      }
    }
    method.maxStack += 2;
    return true;
  }

  private static void collect(List<Object> types, Set<Object> creations) {
    for (Object type : types) {
      if (type instanceof TypeInsnNode) {
        creations.add(type);
      }
    }
  }

  private static void standIn(List<Object> types, Set<Object> deferred) {
    for (int i = 0; i < types.size(); i++) {
      if (types.get(i) instanceof LabelNode label
          && deferred.contains(ControlFlow.instructionAt(label))) {
        types.set(i, Opcodes.NULL);
      }
    }
  }

  private static void construct(
      MethodNode method, MethodInsnNode call, TypeState state, int firstFree) {
    List<Object> stack = state.stack();
    int receiver = state.below(call).size();
    TypeInsnNode creation = (TypeInsnNode) stack.get(receiver);
    int deepest = stack.indexOf(creation);
    int object = firstFree;
    int free = firstFree + 1;
    int[] slots = new int[stack.size()];
    Emit before = new Emit();
    for (int i = stack.size() - 1; i >= deepest; i--) {
      if (stack.get(i) == creation) {
        slots[i] = object;
        before.op(Opcodes.POP);
      } else {
        slots[i] = free;
        free += TypeState.size(stack.get(i));
        before.store(stack.get(i), slots[i]);
      }
    }
    method.maxLocals = Math.max(method.maxLocals, free);
    before.add(new TypeInsnNode(Opcodes.NEW, creation.desc)).op(Opcodes.DUP);
    for (int i = receiver + 1; i < stack.size(); i++) {
      before.load(stack.get(i), slots[i]);
    }
    Emit after = new Emit().store(creation, object);
    for (int i = deepest; i < receiver; i++) {
      after.load(stack.get(i), slots[i]);
    }
    for (int slot = 0; slot < state.locals().size(); slot++) {
      if (state.locals().get(slot) == creation) {
        after.load(creation, object).store(creation, slot);
      }
    }
    method.instructions.insertBefore(call, before.code);
    method.instructions.insert(call, after.code);
  }
}
