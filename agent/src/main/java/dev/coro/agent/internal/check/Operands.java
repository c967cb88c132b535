package dev.coro.agent.internal.check;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.Lambda;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Works out the values that a call passes. An operand that can lead to no wait, such as null or a
 * lambda that never waits, has an empty set of them.
 */
final class Operands {
  static final Set<Value> ANY = Set.of(Value.UNKNOWN);

  private final StepCache steps;
  private final Targets targets;

  Operands(StepCache steps) {
    this.steps = steps;
    this.targets = steps.targets();
  }

  /** Returns the values of a step's operands by slot, but for those of which nothing is known. */
  Map<Integer, Set<Value>> of(Step step, Map<Integer, Set<Value>> parameters) throws IOException {
    Map<Integer, Set<Value>> operands = new TreeMap<>();
    for (Map.Entry<Integer, Set<AbstractInsnNode>> operand : step.origins().entrySet()) {
      Set<Value> values = new LinkedHashSet<>();
      for (AbstractInsnNode origin : operand.getValue()) {
        if (origin instanceof VarInsnNode parameter) {
          values.addAll(parameters.getOrDefault(parameter.var, ANY));
        } else if (origin instanceof FieldInsnNode field) {
          values.addAll(in(field));
        } else {
          values.addAll(madeBy(origin));
        }
      }
      if (!values.equals(ANY)) {
        operands.put(operand.getKey(), values);
      }
    }
    return operands;
  }

  private Set<Value> madeBy(AbstractInsnNode origin) {
    if (origin instanceof InvokeDynamicInsnNode site) {
      Lambda lambda = Lambda.of(site.name, site.desc, site.bsm, site.bsmArgs);
      return lambda != null && targets.mayWait(lambda.target())
          ? Set.of(new Value.Function(lambda))
          : Set.of();
    } else if (origin.getOpcode() == Opcodes.NEW) {
      return instanceOf(((TypeInsnNode) origin).desc, 0);
    }
    return origin.getOpcode() == Opcodes.ACONST_NULL ? Set.of() : ANY;
  }

  /** A field of the program holds the lambdas that its class puts there, among other things. */
  private Set<Value> in(FieldInsnNode field) throws IOException {
    Type type = Type.getType(field.desc);
    Set<Value> values = new LinkedHashSet<>(instanceOf(type.getInternalName(), Opcodes.ACC_FINAL));
    ClassInfo owner = targets.index().find(field.owner);
    if (owner != null && Targets.isInput(owner)) {
      for (AbstractInsnNode site : steps.lambdasPutIn(owner, field.name)) {
        values.addAll(madeBy(site));
      }
    }
    return values;
  }

  private Set<Value> instanceOf(String type, int flags) {
    ClassInfo info = targets.index().find(type);
    return info != null && Targets.isInput(info) && (info.access & flags) == flags
        ? Set.of(new Value.Instance(type))
        : ANY;
  }
}
