package dev.coro.agent.internal.outline;

import dev.coro.agent.internal.flow.ControlFlow;
import dev.coro.internal.script.Print;
import dev.coro.internal.script.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Splits a method, read with expanded frames, into statements: the code between two empty stacks.
 * Neither lines nor the tracking of iterators change the result.
 */
final class Statements {
  private Statements() {}

  /** Returns the instructions of each statement, but for those that prints ignore. */
  static List<List<AbstractInsnNode>> of(String owner, MethodNode method) {
    Set<AbstractInsnNode> handlers = new HashSet<>();
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      handlers.add(ControlFlow.instructionAt(block.handler));
    }
    AnalyzerAdapter types =
        new AnalyzerAdapter(owner, method.access, method.name, method.desc, null);
    List<List<AbstractInsnNode>> statements = new ArrayList<>();
    boolean begins = true;
    for (AbstractInsnNode node : method.instructions) {
      begins |=
          node.getOpcode() >= 0
              && (types.stack == null || types.stack.isEmpty() || handlers.contains(node));
      if (!Instructions.isIgnored(node)) {
        if (begins) {
          statements.add(new ArrayList<>());
          begins = false;
        }
        statements.get(statements.size() - 1).add(node);
      }
      node.accept(types);
    }
    return statements;
  }

  /** Returns the spot of each of some things in one statement, given what each of them is. */
  static List<Spot> spots(int statement, List<Print> things) {
    Map<Print, Integer> counts = new HashMap<>();
    int[] ordinals = new int[things.size()];
    for (int i = 0; i < ordinals.length; i++) {
      ordinals[i] = counts.merge(things.get(i), 1, Integer::sum) - 1;
    }
    List<Spot> spots = new ArrayList<>();
    for (int i = 0; i < ordinals.length; i++) {
      spots.add(
          new Spot(statement, things.get(i), ordinals[i], counts.getOrDefault(things.get(i), 0)));
    }
    return spots;
  }
}
