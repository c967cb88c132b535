package dev.coro.agent.internal.check;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.Lambda;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.flow.ControlFlow;
import dev.coro.agent.internal.flow.Monitors;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Reads the steps of one method, and leaves out those that {@code canYield()} guards. */
final class StepReader {
  private final ClassNode owner;
  private final MethodNode method;
  private final Targets targets;
  private final Origins origins;
  private final ControlFlow flow;

  StepReader(ClassNode owner, MethodNode method, Targets targets) throws AnalyzerException {
    this.owner = owner;
    this.method = method;
    this.targets = targets;
    this.origins = new Origins(owner.name, method);
    this.flow = new ControlFlow(method);
  }

  List<Step> read() {
    BitSet possible = reachable(origin -> false, false);
    BitSet unguarded = regardlessOf(this::asksIndirectly);
    BitSet always = regardlessOf(origin -> origin.getOpcode() == Opcodes.ILOAD);
    Monitors monitors = new Monitors(flow);
    boolean locked = (method.access & Opcodes.ACC_SYNCHRONIZED) != 0;
    List<Step> steps = new ArrayList<>();
    for (int at = possible.nextSetBit(0); at >= 0; at = possible.nextSetBit(at + 1)) {
      if (method.instructions.get(at) instanceof MethodInsnNode call) {
        steps.add(step(call, locked || monitors.isHeld(call), !unguarded.get(at), !always.get(at)));
      }
    }
    return steps;
  }

  /** Returns what can run whether these booleans are true or false, with canYield() false. */
  private BitSet regardlessOf(Predicate<AbstractInsnNode> unknown) {
    BitSet both = reachable(unknown, true);
    both.and(reachable(unknown, false));
    return both;
  }

  private BitSet reachable(Predicate<AbstractInsnNode> assumed, boolean value) {
    return origins.reachable(
        flow,
        origin -> {
          if (origin instanceof MethodInsnNode call && Targets.isCanYield(Call.of(call))) {
            return Optional.of(false);
          }
          return assumed.test(origin) ? Optional.of(value) : Optional.empty();
        });
  }

  private boolean asksIndirectly(AbstractInsnNode origin) {
    return origin instanceof MethodInsnNode call && targets.asksCanYield(Call.of(call));
  }

  private Step step(MethodInsnNode call, boolean locked, boolean doubtful, boolean optional) {
    List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (call.getOpcode() != Opcodes.INVOKESTATIC) {
      operands.add(0, Type.getObjectType(call.owner));
    }
    Map<Integer, Step.Callback> functions = new TreeMap<>();
    Map<Integer, Integer> parameters = new TreeMap<>();
    Map<Integer, Set<AbstractInsnNode>> objects = new TreeMap<>();
    int slot = 0;
    for (int i = 0; i < operands.size(); i++) {
      Set<AbstractInsnNode> possible = origins.of(call, operands.size() - 1 - i);
      if (operands.get(i).getSort() == Type.OBJECT) {
        objects.put(slot, possible);
      }
      AbstractInsnNode origin = possible.size() == 1 ? possible.iterator().next() : null;
      if (origin instanceof VarInsnNode parameter) {
        parameters.put(slot, parameter.var);
      } else if (origin instanceof InvokeDynamicInsnNode site) {
        Lambda lambda = Lambda.of(site.name, site.desc, site.bsm, site.bsmArgs);
        if (lambda != null && targets.mayWait(lambda.target())) {
          functions.put(slot, new Step.Callback(lambda, placeOf(site)));
        }
      }
      slot += operands.get(i).getSize();
    }
    return new Step(
        Call.of(call), placeOf(call), locked, doubtful, optional, functions, parameters, objects);
  }

  private StackTraceElement placeOf(AbstractInsnNode instruction) {
    AbstractInsnNode node = instruction;
    while (node != null && !(node instanceof LineNumberNode)) {
      node = node.getPrevious();
    }
    int line = node instanceof LineNumberNode number ? number.line : -1;
    return new StackTraceElement(
        RuntimeNames.dotted(owner.name), method.name, owner.sourceFile, line);
  }
}
