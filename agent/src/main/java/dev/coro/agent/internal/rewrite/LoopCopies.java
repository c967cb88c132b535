package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.contract.KnownWaits;
import dev.coro.agent.internal.flow.ControlFlow;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Keeps hot loops reducible. A resume jumps into the middle of its loops, and HotSpot then gives up
 * most loop optimizations. So a resumed call goes on in a copy: of the rest of that iteration, then
 * of the inner loop and the rest of the outer iteration, and so on. Each loop is so entered at its
 * head only.
 */
final class LoopCopies {
  /** The most nodes to copy in one method, and the most that the method may have to begin with. */
  private static final int BUDGET = 500;

  private static final int MAX_METHOD = 1500;

  /** Nodes from one index to another, both included. */
  private record Range(int from, int to) {}

  private final AbstractInsnNode[] nodes;
  private final ControlFlow flow;
  private final Map<AbstractInsnNode, Site> sites = new HashMap<>();
  private final BitSet tryBoundaries = new BitSet();
  private int budget = BUDGET;

  /**
   * Makes the copies of a method whose calls have not been rewritten yet, and gives them to its
   * sites.
   */
  static void make(MethodNode method, ControlFlow flow, List<Site> sites) {
    if (method.instructions.size() <= MAX_METHOD) {
      LoopCopies copies = new LoopCopies(method, flow, sites);
      for (Site site : sites) {
        copies.copyFor(site);
      }
    }
  }

  private LoopCopies(MethodNode method, ControlFlow flow, List<Site> all) {
    this.nodes = method.instructions.toArray();
    this.flow = flow;
    for (Site site : all) {
      sites.put(site.point.call(), site);
    }
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      tryBoundaries.set(flow.indexOf(block.start));
      tryBoundaries.set(flow.indexOf(block.end));
      tryBoundaries.set(flow.indexOf(block.handler));
    }
  }

  private void copyFor(Site site) {
    int call = flow.indexOf(site.point.call());
    List<Range> loops = loopsAround(call);
    if (loops.isEmpty() || !canGoRound(site.point.call(), loops.get(0))) {
      return;
    }
    List<Range> ranges = new ArrayList<>();
    int from = call + 1;
    for (Range loop : loops) {
      int boundary = tryBoundaries.nextSetBit(from);
      if ((boundary >= 0 && boundary <= loop.to())
          || loop.to() - from > budget
          || ControlFlow.fallsThrough(nodes[loop.to()].getOpcode())) {
        break;
      }
      budget -= loop.to() - from;
      ranges.add(new Range(from, loop.to()));
      from = loop.from();
    }
    // A jump leads to the same range if it can, else to the next that has the label,
    // else to the original.
    Map<LabelNode, LabelNode> labels = new HashMap<>();
    for (AbstractInsnNode node : nodes) {
      if (node instanceof LabelNode label) {
        labels.put(label, label);
      }
    }
    for (int i = ranges.size() - 1; i >= 0; i--) {
      site.afterResume.insert(copy(ranges.get(i), labels));
    }
  }

  private InsnList copy(Range range, Map<LabelNode, LabelNode> labels) {
    for (int i = range.from(); i <= range.to(); i++) {
      if (nodes[i] instanceof LabelNode label) {
        labels.put(label, new LabelNode());
      }
    }
    InsnList copy = new InsnList();
    for (int i = range.from(); i <= range.to(); i++) {
      AbstractInsnNode clone = nodes[i].clone(labels);
      Site site = sites.get(nodes[i]);
      if (site != null) {
        site.copies.add((MethodInsnNode) clone);
      }
      copy.add(clone);
    }
    return copy;
  }

  /** Returns the loops around a node, innermost first, each from its head to its last jump back. */
  private List<Range> loopsAround(int node) {
    TreeMap<Integer, Integer> ends = new TreeMap<>();
    for (int i = node; i < nodes.length; i++) {
      for (LabelNode target : ControlFlow.targets(nodes[i])) {
        if (flow.indexOf(target) < node) {
          ends.put(flow.indexOf(target), i);
        }
      }
    }
    List<Range> loops = new ArrayList<>();
    int end = node;
    for (Map.Entry<Integer, Integer> loop : ends.descendingMap().entrySet()) {
      end = Math.max(end, loop.getValue());
      loops.add(new Range(loop.getKey(), end));
    }
    return loops;
  }

  /** Returns whether an iteration can go by with no suspension. If not, the loop is not hot. */
  private boolean canGoRound(MethodInsnNode call, Range loop) {
    int at = flow.indexOf(call);
    for (int i = loop.from(); i < at; i++) {
      for (LabelNode target : ControlFlow.targets(nodes[i])) {
        int to = flow.indexOf(target);
        if (to == loop.from() || (to > at && to <= loop.to())) {
          return true;
        }
      }
    }
    return !KnownWaits.alwaysSuspends(call.owner, call.name);
  }
}
