package dev.coro.agent.internal.check;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.Lambda;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * A call that a method can make where {@code canYield()} is false. Its operands are known by the
 * slots that they have in the callee, where a receiver has 0.
 *
 * @param locked whether the method holds a monitor here
 * @param doubtful whether a boolean that may come from {@code canYield()} decides if it is made
 * @param optional whether a boolean parameter decides if the call is made
 * @param functions the operands that are lambdas or method references of this method
 * @param parameters the operands that are parameters of this method, each with its slot here
 * @param origins what can have made each operand that is an object, as {@link Origins} gives it
 */
record Step(
    Call call,
    StackTraceElement place,
    boolean locked,
    boolean doubtful,
    boolean optional,
    Map<Integer, Callback> functions,
    Map<Integer, Integer> parameters,
    Map<Integer, Set<AbstractInsnNode>> origins) {
  /** A lambda or method reference, and where it is written. */
  record Callback(Lambda lambda, StackTraceElement place) {}
}
