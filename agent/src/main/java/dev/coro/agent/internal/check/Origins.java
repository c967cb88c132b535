package dev.coro.agent.internal.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Which instructions can have made each operand, seen through locals, copies and casts. */
final class Origins {
  private final MethodNode method;
  private final @Nullable Frame<SourceValue>[] frames;
  private final List<Set<Integer>> successors = new ArrayList<>();

  Origins(String owner, MethodNode method) throws AnalyzerException {
    this.method = method;
    method.instructions.forEach(node -> successors.add(new HashSet<>()));
    this.frames =
        new Analyzer<SourceValue>(new Tracer()) {
          @Override
          protected void newControlFlowEdge(int from, int to) {
            successors.get(from).add(to);
          }

          @Override
          protected boolean newControlFlowExceptionEdge(int from, int to) {
            successors.get(from).add(to);
            return true;
          }
        }.analyze(owner, method);
  }

  /**
   * Returns the origins of an operand. A parameter's is a {@link VarInsnNode} outside the code.
   *
   * @param depth 0 for the top of the stack
   */
  Set<AbstractInsnNode> of(AbstractInsnNode user, int depth) {
    Frame<SourceValue> frame = frames[method.instructions.indexOf(user)];
    return frame == null ? Set.of() : frame.getStack(frame.getStackSize() - 1 - depth).insns;
  }

  /**
   * Returns the indexes of the instructions that can run if some booleans are known.
   *
   * @param known gives the value that an origin makes, if it is known
   */
  BitSet reachable(Function<AbstractInsnNode, Optional<Boolean>> known) {
    BitSet reached = new BitSet();
    reached.set(0);
    for (int before = 0; before < reached.cardinality(); ) {
      before = reached.cardinality();
      for (int at = 0; at >= 0; at = reached.nextSetBit(at + 1)) {
        if (method.instructions.get(at) instanceof JumpInsnNode jump
            && (jump.getOpcode() == Opcodes.IFEQ || jump.getOpcode() == Opcodes.IFNE)) {
          branch(jump, known, reached);
        } else {
          successors.get(at).forEach(reached::set);
        }
      }
    }
    return reached;
  }

  private void branch(
      JumpInsnNode jump, Function<AbstractInsnNode, Optional<Boolean>> known, BitSet reached) {
    int next = method.instructions.indexOf(jump) + 1;
    int target = method.instructions.indexOf(jump.label);
    for (AbstractInsnNode origin : of(jump, 0)) {
      if (origin instanceof VarInsnNode || reached.get(method.instructions.indexOf(origin))) {
        Optional<Boolean> value =
            switch (origin.getOpcode()) {
              case Opcodes.ICONST_0 -> Optional.of(false);
              case Opcodes.ICONST_1 -> Optional.of(true);
              default -> known.apply(origin);
            };
        for (boolean possible : value.map(List::of).orElse(List.of(false, true))) {
          reached.set(possible == (jump.getOpcode() == Opcodes.IFNE) ? target : next);
        }
      }
    }
  }

  /** Gives each parameter an origin, with the opcode {@code ILOAD} only if it is a boolean. */
  private static final class Tracer extends SourceInterpreter {
    Tracer() {
      super(Opcodes.ASM9);
    }

    @Override
    public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
      int opcode = type.getSort() == Type.BOOLEAN ? Opcodes.ILOAD : Opcodes.ALOAD;
      return new SourceValue(type.getSize(), new VarInsnNode(opcode, local));
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode node, SourceValue value) {
      return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode node, SourceValue value) {
      return node.getOpcode() == Opcodes.CHECKCAST ? value : super.unaryOperation(node, value);
    }
  }
}
