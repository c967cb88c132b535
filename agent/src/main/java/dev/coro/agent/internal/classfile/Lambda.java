package dev.coro.agent.internal.classfile;

import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.link.BootstrapArguments.OfFunction;
import dev.coro.internal.link.BootstrapArguments.OfNoted;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A lambda or method-reference site, woven or not.
 *
 * @param arguments those that {@code LambdaMetafactory} takes
 * @param interfaces that the function object implements
 * @param signatures of its method and its bridges
 */
public record Lambda(
    Call target, List<Object> arguments, List<String> interfaces, List<String> signatures) {
  /** Reads an {@code invokedynamic}. Returns null unless it makes a function object of a method. */
  public static @Nullable Lambda of(
      String name, String descriptor, Handle bootstrap, Object[] all) {
    List<Object> arguments = argumentsOf(bootstrap, all);
    if (arguments == null
        || !(arguments.get(1) instanceof Handle target)
        || target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
      return null;
    }
    List<String> interfaces = new ArrayList<>();
    interfaces.add(Type.getReturnType(descriptor).getInternalName());
    List<String> signatures = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      if (i != 2 && arguments.get(i) instanceof Type type) {
        if (type.getSort() == Type.METHOD) {
          signatures.add(name + type.getDescriptor());
        } else {
          interfaces.add(type.getInternalName());
        }
      }
    }
    return new Lambda(
        new Call(target.getTag(), target.getOwner(), target.getName(), target.getDesc()),
        arguments,
        interfaces,
        signatures);
  }

  /**
   * Returns the arguments that {@code LambdaMetafactory} takes for a site, also that of a reference
   * to a constructor, or null if it makes no function object.
   */
  public static @Nullable List<Object> argumentsOf(Handle bootstrap, Object[] all) {
    if (bootstrap.getOwner().equals(RuntimeNames.LAMBDA_FACTORY)) {
      return Arrays.asList(all);
    }
    boolean woven =
        bootstrap.getOwner().equals(RuntimeNames.BOOTSTRAPS)
            && (bootstrap.getName().equals(OfFunction.BOOTSTRAP)
                || bootstrap.getName().equals(OfNoted.BOOTSTRAP));
    return woven ? OfFunction.of(all).metafactory() : null;
  }

  /**
   * Returns whether a scheduler can start it. It then needs our bootstrap, for its name at least.
   */
  public boolean isRoutine() {
    return interfaces.contains(RuntimeNames.ROUTINE)
        || interfaces.contains(RuntimeNames.VALUE_ROUTINE);
  }
}
