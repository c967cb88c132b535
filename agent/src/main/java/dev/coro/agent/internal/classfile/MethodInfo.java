package dev.coro.agent.internal.classfile;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A method, and what its body refers to. It does not change once its class has been scanned. */
public final class MethodInfo {
  /**
   * Of the 255 slots that parameters may take (JVMS 4.3.3), a twin needs three, and its handle one.
   */
  private static final int MAX_PARAMETER_SLOTS = 250;

  public final int access;
  public final String name;
  public final String descriptor;
  public final List<Call> calls = new ArrayList<>();
  public final List<Lambda> lambdas = new ArrayList<>();
  private final String signature;
  boolean yields;
  boolean twinned;
  String recordName = "";
  boolean hasLambdaSites;

  MethodInfo(int access, String name, String descriptor) {
    this.access = access;
    this.name = name;
    this.descriptor = descriptor;
    this.signature = name.concat(descriptor);
  }

  public String signature() {
    return signature;
  }

  public boolean is(int flags) {
    return (access & flags) != 0;
  }

  /** Returns whether it is marked {@code @Yields} or, in the runtime, {@code @Twinned}. */
  public boolean isMarked() {
    return yields || twinned;
  }

  public boolean isTwinned() {
    return twinned;
  }

  /** Returns the name that its mark {@code @Twinned} gives its saved calls, or "". */
  public String recordName() {
    return recordName;
  }

  /**
   * Returns whether it has {@link #lambdas}, or references to constructors, which those leave out.
   */
  public boolean hasLambdaSites() {
    return hasLambdaSites;
  }

  public boolean canHaveTwin() {
    return !name.startsWith("<")
        && !is(Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE | Opcodes.ACC_SYNCHRONIZED)
        && (descriptor.length() < MAX_PARAMETER_SLOTS / 2
            || Type.getArgumentsAndReturnSizes(descriptor) >> 2 <= MAX_PARAMETER_SLOTS);
  }
}
