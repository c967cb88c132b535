package dev.coro.agent.internal.check;

import dev.coro.agent.internal.flow.ControlFlow;
import dev.coro.agent.internal.flow.Reachability;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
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

  Origins(String owner, MethodNode method) throws AnalyzerException {
    this.method = method;
    this.frames = new Analyzer<>(new Tracer()).analyze(owner, method);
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
  BitSet reachable(ControlFlow flow, Function<AbstractInsnNode, Optional<Boolean>> known) {
    return Reachability.of(
        flow,
        (jump, value, reached) ->
            of(jump, 0).stream()
                .filter(
                    origin -> origin instanceof VarInsnNode || reached.get(flow.indexOf(origin)))
                .anyMatch(origin -> valueOf(origin, known).orElse(value) == value));
  }

  private static Optional<Boolean> valueOf(
      AbstractInsnNode origin, Function<AbstractInsnNode, Optional<Boolean>> known) {
    return switch (origin.getOpcode()) {
      case Opcodes.ICONST_0 -> Optional.of(false);
      case Opcodes.ICONST_1 -> Optional.of(true);
      default -> known.apply(origin);
    };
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
