package dev.coro.demo.web;

import java.util.Set;
import org.teavm.jso.JSBody;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * A step of TeaVM's compiler. In JavaScript it computes floats as doubles, so that a tween would
 * give other values than on a JVM. This rounds each result to a float, in the game and in coro.
 */
public final class ExactFloats implements ClassHolderTransformer {
  /** What the compiled code calls. */
  static final class Rounding {
    private Rounding() {}

    @JSBody(params = "value", script = "return Math.fround(value);")
    private static native float fround(float value);

    static float round(float value) {
      return fround(value);
    }
  }

  private static final MethodReference ROUND =
      new MethodReference(Rounding.class, "round", float.class, float.class);

  private static final Set<BinaryOperation> ARITHMETIC =
      Set.of(
          BinaryOperation.ADD,
          BinaryOperation.SUBTRACT,
          BinaryOperation.MULTIPLY,
          BinaryOperation.DIVIDE);

  /** TeaVM calls this. */
  public ExactFloats() {}

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      Program program = method.getProgram();
      if (program != null && type.getName().startsWith("dev.coro.")) {
        for (BasicBlock block : program.getBasicBlocks()) {
          block.forEach(instruction -> round(instruction, program));
        }
      }
    }
  }

  private static void round(Instruction instruction, Program program) {
    if (instruction instanceof BinaryInstruction binary
        && binary.getOperandType() == NumericOperandType.FLOAT
        && ARITHMETIC.contains(binary.getOperation())) {
      binary.setReceiver(roundInto(binary.getReceiver(), binary, program));
    } else if (instruction instanceof CastNumberInstruction cast
        && cast.getTargetType() == NumericOperandType.FLOAT) {
      cast.setReceiver(roundInto(cast.getReceiver(), cast, program));
    }
  }

  /** Returns the variable for the result before it is rounded. */
  private static Variable roundInto(Variable result, Instruction after, Program program) {
    Variable wide = program.createVariable();
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(ROUND);
    call.setArguments(wide);
    call.setReceiver(result);
    after.insertNext(call);
    return wide;
  }
}
