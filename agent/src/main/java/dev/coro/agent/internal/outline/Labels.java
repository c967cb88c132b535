package dev.coro.agent.internal.outline;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.contract.KnownWaits;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.frame.MethodNames;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads the calls of {@code Coroutines.label}. */
public final class Labels {
  private Labels() {}

  /** Returns the name that a call gives a label, or "" if it is no label or that is no constant. */
  static String nameOf(MethodInsnNode call) {
    if (!KnownWaits.isLabel(call.owner, call.name)) {
      return "";
    }
    AbstractInsnNode argument = call.getPrevious();
    while (argument instanceof LabelNode || argument instanceof LineNumberNode) {
      argument = argument.getPrevious();
    }
    return argument instanceof LdcInsnNode load && load.cst instanceof String name ? name : "";
  }

  /** Warns of each label of a method that a save cannot use. */
  public static void check(String owner, MethodNode method, Log log) {
    String subject = RuntimeNames.dotted(owner) + "." + MethodNames.readable(method.name);
    Set<String> seen = new HashSet<>();
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof MethodInsnNode call && KnownWaits.isLabel(call.owner, call.name)) {
        String name = nameOf(call);
        String problem = "";
        if (name.isEmpty()) {
          problem =
              " has a label whose name is empty or not a constant, so a save cannot use it. Write the name as a string literal.";
        } else if (!seen.add(name)) {
          problem =
              " has the label \""
                  + name
                  + "\" twice, so a save cannot use it. Rename one, or move it out of its finally block, which the compiler copies.";
        }
        if (!problem.isEmpty()) {
          log.warn(subject + problem, subject + problem);
        }
      }
    }
  }
}
