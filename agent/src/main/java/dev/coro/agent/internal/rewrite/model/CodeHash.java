package dev.coro.agent.internal.rewrite.model;

import dev.coro.agent.internal.flow.ControlFlow;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A hash of a method's code that is the same in every run, and that ignores line numbers. */
public final class CodeHash {
  private long hash = 0xcbf29ce484222325L;

  public long value() {
    return hash;
  }

  /** Adds a constant of a class file, or a list of them. Only the JDK specifies its hash codes. */
  public CodeHash add(@Nullable Object value) {
    if (value instanceof String text) {
      for (int i = 0; i < text.length(); i++) {
        add(text.charAt(i));
      }
      return add(text.length());
    }
    if (value instanceof List<?> items) {
      for (Object item : items) {
        add(item);
      }
      return add(items.size());
    }
    if (value instanceof Type type) {
      return add('T').add(type.getDescriptor());
    }
    if (value instanceof Handle handle) {
      return add(handle.getTag())
          .add(handle.getOwner())
          .add(handle.getName())
          .add(handle.getDesc());
    }
    if (value instanceof ConstantDynamic constant) {
      for (int i = 0; i < constant.getBootstrapMethodArgumentCount(); i++) {
        add(constant.getBootstrapMethodArgument(i));
      }
      return add(constant.getName())
          .add(constant.getDescriptor())
          .add(constant.getBootstrapMethod());
    }
    return add(Objects.hashCode(value)); // a number, or null
  }

  public CodeHash add(int value) {
    hash = Long.rotateLeft((hash ^ value) * 0x9e3779b97f4a7c15L, 29);
    return this;
  }

  public CodeHash add(MethodNode method) {
    Map<AbstractInsnNode, Integer> offsets = offsets(method);
    add(method.name).add(method.desc);
    for (AbstractInsnNode node : method.instructions) {
      if (node.getOpcode() >= 0) {
        add(node.getOpcode()).addOperands(node);
        for (LabelNode target : ControlFlow.targets(node)) {
          add(offsets.get(target));
        }
      }
    }
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      add(offsets.get(block.start))
          .add(offsets.get(block.end))
          .add(offsets.get(block.handler))
          .add(block.type);
    }
    return this;
  }

  /** Returns the number of real instructions before each node. */
  static Map<AbstractInsnNode, Integer> offsets(MethodNode method) {
    Map<AbstractInsnNode, Integer> offsets = new HashMap<>();
    int offset = 0;
    for (AbstractInsnNode node : method.instructions) {
      offsets.put(node, offset);
      offset += node.getOpcode() >= 0 ? 1 : 0;
    }
    return offsets;
  }

  private void addOperands(AbstractInsnNode node) {
    if (node instanceof VarInsnNode access) {
      add(access.var);
    } else if (node instanceof IincInsnNode increment) {
      add(increment.var).add(increment.incr);
    } else if (node instanceof IntInsnNode number) {
      add(number.operand);
    } else if (node instanceof LdcInsnNode constant) {
      add(constant.cst);
    } else if (node instanceof TypeInsnNode type) {
      add(type.desc);
    } else if (node instanceof FieldInsnNode field) {
      add(field.owner).add(field.name).add(field.desc);
    } else if (node instanceof MethodInsnNode call) {
      add(call.owner).add(call.name).add(call.desc);
    } else if (node instanceof InvokeDynamicInsnNode call) {
      add(call.name).add(call.desc).add(Arrays.asList(call.bsmArgs));
    } else if (node instanceof TableSwitchInsnNode table) {
      add(table.min);
    } else if (node instanceof LookupSwitchInsnNode lookup) {
      add(lookup.keys);
    } else if (node instanceof MultiANewArrayInsnNode array) {
      add(array.desc).add(array.dims);
    }
  }
}
