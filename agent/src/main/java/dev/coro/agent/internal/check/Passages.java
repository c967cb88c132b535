package dev.coro.agent.internal.check;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.Lambda;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Finds the methods that will have no twin once a program is woven, and yet lead to a wait. */
public final class Passages {
  private final StepCache steps;
  private final Targets targets;
  private final Set<ClassInfo> woven;
  private final Collection<ClassInfo> mixins;
  private final Dispatch dispatch;
  private final List<CallGraph.Node> roots = new ArrayList<>();
  private final CallGraph graph;

  private Passages(StepCache steps, Collection<ClassInfo> woven, Collection<ClassInfo> mixins)
      throws IOException {
    this.steps = steps;
    this.targets = steps.targets();
    this.woven = new HashSet<>(woven);
    this.mixins = mixins;
    this.dispatch = new Dispatch(targets, woven);
    roots.addAll(nodesOf(involved(woven)));
    roots.addAll(nodesOf(mixins));
    this.graph = new CallGraph(steps, dispatch, roots);
  }

  /**
   * Follows the calls of a program.
   *
   * @param woven its classes that get twins
   */
  public static Passages find(
      StepCache steps, Collection<ClassInfo> woven, Collection<ClassInfo> mixins)
      throws IOException {
    return new Passages(steps, woven, mixins);
  }

  /** Returns where a coroutine leaves woven code, or one library for another, by method. */
  public List<Passage> intoUnwovenCode() throws IOException {
    Map<String, Passage> found = new TreeMap<>();
    for (CallGraph.Edge call : callsInCoroutines()) {
      CallGraph.Node callee = call.callee();
      if (callee != null && leaves(call.caller().target(), callee.target())) {
        List<StackTraceElement> chain = graph.chainTo(callee);
        chain.add(call.place());
        Passage passage = passage(callee.target(), chain);
        found.putIfAbsent(passage.method(), passage);
      }
    }
    return List.copyOf(found.values());
  }

  /** Returns one passage for each mixin that waits, or makes a function that does. */
  public List<Passage> inMixins() {
    Map<String, Passage> found = new TreeMap<>();
    for (CallGraph.Node node : nodesOf(mixins)) {
      List<StackTraceElement> chain = graph.chainTo(node);
      boolean waits = !chain.isEmpty();
      for (Lambda lambda : node.target().method().lambdas) {
        if (!waits) {
          Targets.Target target = dispatch.select(lambda.target().owner(), lambda.target());
          chain = target == null ? List.of() : graph.chainTo(new CallGraph.Node(target, Map.of()));
          waits = !chain.isEmpty() || targets.isWait(lambda.target());
        }
      }
      if (waits) {
        found.putIfAbsent(node.target().owner().name, passage(node.target(), chain));
      }
    }
    return List.copyOf(found.values());
  }

  /**
   * Returns the classes that may wait, and those that name one of them: a method that never waits
   * can still hand a callback that does to a library.
   */
  private List<ClassInfo> involved(Collection<ClassInfo> classes) throws IOException {
    Set<String> waiting = new HashSet<>();
    for (ClassInfo info : classes) {
      if (info.methods().values().stream().anyMatch(targets::mayWaitOrDefer)) {
        waiting.add(info.name);
      }
    }
    List<ClassInfo> involved = new ArrayList<>();
    for (ClassInfo info : classes) {
      if (steps.classesNamedBy(info).stream().anyMatch(waiting::contains)) {
        involved.add(info);
      }
    }
    return involved;
  }

  private List<CallGraph.Edge> callsInCoroutines() {
    Entries entries = new Entries(targets.index(), woven);
    Map<CallGraph.Node, List<CallGraph.Edge>> unvisited = new HashMap<>();
    for (CallGraph.Edge call : graph.callsThatWait()) {
      unvisited.computeIfAbsent(call.caller(), caller -> new ArrayList<>()).add(call);
    }
    Deque<CallGraph.Node> open = new ArrayDeque<>();
    for (CallGraph.Node node : roots) {
      Targets.Target root = node.target();
      if (woven.contains(root.owner()) && entries.contain(root.owner(), root.method())) {
        open.add(node);
      }
    }
    List<CallGraph.Edge> calls = new ArrayList<>();
    while (!open.isEmpty()) {
      CallGraph.Node node = open.remove();
      for (CallGraph.Edge call : unvisited.getOrDefault(node, List.of())) {
        calls.add(call);
        open.add(Objects.requireNonNull(call.callee()));
      }
      unvisited.remove(node);
    }
    return calls;
  }

  private boolean leaves(Targets.Target caller, Targets.Target callee) throws IOException {
    return !hasTwin(callee)
        && (hasTwin(caller) || !Objects.equals(caller.owner().source, callee.owner().source));
  }

  private boolean hasTwin(Targets.Target target) throws IOException {
    return woven.contains(target.owner()) || steps.hasTwin(target);
  }

  private static List<CallGraph.Node> nodesOf(Collection<ClassInfo> classes) {
    List<CallGraph.Node> nodes = new ArrayList<>();
    for (ClassInfo info : classes) {
      for (MethodInfo method : info.methods().values()) {
        nodes.add(new CallGraph.Node(new Targets.Target(info, method), Map.of()));
      }
    }
    return nodes;
  }

  private static Passage passage(Targets.Target target, List<StackTraceElement> chain) {
    String method = RuntimeNames.dotted(target.owner().name) + "." + target.method().name;
    return new Passage(target.owner(), method, chain);
  }
}
