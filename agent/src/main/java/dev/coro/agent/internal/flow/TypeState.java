package dev.coro.agent.internal.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The verifier's types before an instruction, taken from the class file's own stack maps, so with
 * no class loaded. A type is an internal name, a constant such as {@link Opcodes#INTEGER}, or the
 * {@code new} instruction of an object that is not initialized yet.
 *
 * @param locals by slot: a long or double is followed by {@link Opcodes#TOP}
 * @param stack by value, bottom first: a long or double is one entry
 */
public record TypeState(List<Object> locals, List<Object> stack) {
  /** Returns the states before some instructions of a method that was read with expanded frames. */
  public static Map<AbstractInsnNode, TypeState> before(
      Set<? extends AbstractInsnNode> wanted, String owner, MethodNode method) {
    Map<Object, AbstractInsnNode> creations = new HashMap<>();
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof LabelNode label
          && ControlFlow.instructionAt(node) instanceof TypeInsnNode creation) {
        creations.put(label.getLabel(), creation);
      }
    }
    AnalyzerAdapter types =
        new AnalyzerAdapter(owner, method.access, method.name, method.desc, null);
    Map<AbstractInsnNode, TypeState> states = new HashMap<>();
    for (AbstractInsnNode node : method.instructions) {
      if (types.locals != null && wanted.contains(node)) {
        states.put(
            node,
            new TypeState(
                resolve(types.locals, creations), byValue(resolve(types.stack, creations))));
      }
      node.accept(types);
      if (node.getOpcode() == Opcodes.NEW && types.stack != null) {
        creations.put(types.stack.get(types.stack.size() - 1), node);
      }
    }
    return states;
  }

  private static List<Object> resolve(List<Object> types, Map<Object, AbstractInsnNode> creations) {
    List<Object> resolved = new ArrayList<>(types.size());
    for (Object type : types) {
      resolved.add(type instanceof Label ? Objects.requireNonNull(creations.get(type)) : type);
    }
    return resolved;
  }

  /** Drops the second half of each long and double, as a stack map frame does. */
  public static List<Object> byValue(List<Object> slots) {
    List<Object> values = new ArrayList<>(slots.size());
    for (int slot = 0; slot < slots.size(); slot += size(slots.get(slot))) {
      values.add(slots.get(slot));
    }
    return values;
  }

  /** The reverse of {@link #byValue}. */
  public static List<Object> bySlot(List<Object> values) {
    List<Object> slots = new ArrayList<>();
    for (Object type : values) {
      slots.add(type);
      if (size(type) == 2) {
        slots.add(Opcodes.TOP);
      }
    }
    return slots;
  }

  public static int size(Object type) {
    return Opcodes.LONG.equals(type) || Opcodes.DOUBLE.equals(type) ? 2 : 1;
  }

  /** Returns the type of a field that can hold a verifier type. */
  public static Type fieldType(Object type) {
    if (Opcodes.INTEGER.equals(type)) {
      return Type.INT_TYPE;
    } else if (Opcodes.LONG.equals(type)) {
      return Type.LONG_TYPE;
    } else if (Opcodes.FLOAT.equals(type)) {
      return Type.FLOAT_TYPE;
    } else if (Opcodes.DOUBLE.equals(type)) {
      return Type.DOUBLE_TYPE;
    }
    return Type.getObjectType(type instanceof String name ? name : "java/lang/Object");
  }

  /** Returns the verifier type of a value. */
  public static Object of(Type type) {
    return switch (type.getSort()) {
      case Type.LONG -> Opcodes.LONG;
      case Type.FLOAT -> Opcodes.FLOAT;
      case Type.DOUBLE -> Opcodes.DOUBLE;
      case Type.ARRAY, Type.OBJECT -> type.getInternalName();
      default -> Opcodes.INTEGER;
    };
  }

  /** Returns what stays on the stack below the operands of a call. */
  public List<Object> below(MethodInsnNode call) {
    int operands =
        Type.getArgumentCount(call.desc) + (call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1);
    return stack.subList(0, stack.size() - operands);
  }
}
