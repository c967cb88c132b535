package dev.coro.agent.internal.check;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.Lambda;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The calls that lead from some methods to a wait. It is narrower than the weaver's analysis, for
 * which every Runnable waits if one does. A call on a {@linkplain Dispatch#isGeneral general} type
 * runs only what was passed along to it, or what its class was handed to keep. A call on any other
 * type can run each override. What cannot be suspended anyway, such as a monitor, ends a path.
 */
final class CallGraph {
  /** A method, and what is known of its parameters, by slot. */
  record Node(Targets.Target target, Map<Integer, Set<Value>> parameters) {}

  /** A call. With no callee, it is a wait. */
  record Edge(Node caller, StackTraceElement place, @Nullable Node callee) {}

  private final StepCache steps;
  private final Targets targets;
  private final Dispatch dispatch;
  private final Operands operands;
  private final KeptFunctions kept;
  private final Map<Node, List<Edge>> callers = new LinkedHashMap<>();
  private final List<Edge> waits = new ArrayList<>();
  private final Deque<Node> open = new ArrayDeque<>();
  private final Map<Node, Edge> towardWait = new HashMap<>();

  CallGraph(StepCache steps, Dispatch dispatch, Collection<Node> roots) throws IOException {
    this.steps = steps;
    this.targets = steps.targets();
    this.dispatch = dispatch;
    this.operands = new Operands(steps);
    this.kept = new KeptFunctions(targets, dispatch);
    do {
      build(roots);
    } while (kept.takeGrown());
    findWaysToWaits();
  }

  /** Returns the calls from which a wait can be reached. */
  List<Edge> callsThatWait() {
    return callers.entrySet().stream()
        .filter(callee -> towardWait.containsKey(callee.getKey()))
        .flatMap(callee -> callee.getValue().stream())
        .toList();
  }

  /** Returns a shortest chain of calls from a wait out to a method, or none if it never waits. */
  List<StackTraceElement> chainTo(Node node) {
    List<StackTraceElement> chain = new ArrayList<>();
    for (Edge edge = towardWait.get(node); edge != null; edge = towardWait.get(edge.callee())) {
      chain.add(0, edge.place());
    }
    return chain;
  }

  private void build(Collection<Node> roots) throws IOException {
    callers.clear();
    waits.clear();
    roots.forEach(this::reach);
    while (!open.isEmpty()) {
      Node node = open.remove();
      for (Step step : steps.of(node.target())) {
        follow(new Site(node, step), step.call(), operands.of(step, node.parameters()));
      }
    }
  }

  private List<Edge> reach(Node node) {
    return callers.computeIfAbsent(
        node,
        added -> {
          open.add(added);
          return new ArrayList<>();
        });
  }

  private void findWaysToWaits() {
    Deque<Edge> edges = new ArrayDeque<>(waits);
    while (!edges.isEmpty()) {
      Edge edge = edges.remove();
      if (towardWait.putIfAbsent(edge.caller(), edge) == null) {
        edges.addAll(callers.getOrDefault(edge.caller(), List.of()));
      }
    }
  }

  private record Site(Node caller, Step step) {
    boolean canSuspend() {
      return !step.locked() && caller.target().method().canHaveTwin();
    }
  }

  private void follow(Site site, Call call, Map<Integer, Set<Value>> values) {
    if (targets.isWait(call)) {
      if (site.canSuspend()) {
        waits.add(new Edge(site.caller(), site.step().place(), null));
      }
    } else if (targets.mayWait(call) || kept.isAnyHanded(call, values)) {
      if (call.isVirtual()) {
        values.getOrDefault(0, Operands.ANY).forEach(value -> callOn(value, site, call, values));
      } else {
        enter(call.owner(), site, call, values);
      }
    }
  }

  private void callOn(Value receiver, Site site, Call call, Map<Integer, Set<Value>> values) {
    if (receiver instanceof Value.Instance instance) {
      enter(instance.type(), site, call, values);
    } else if (receiver instanceof Value.Function function) {
      callFunction(function.lambda(), site, call, values);
    } else if (dispatch.isGeneral(call.owner())) {
      enter(call.owner(), site, call, values);
      kept.receivers(site.caller().target(), call)
          .forEach(value -> callOn(value, site, call, values));
    } else {
      dispatch.typesBelow(call.owner()).forEach(type -> enter(type, site, call, values));
      dispatch.lambdasOf(call.owner()).forEach(lambda -> callFunction(lambda, site, call, values));
    }
  }

  private void callFunction(Lambda lambda, Site site, Call call, Map<Integer, Set<Value>> values) {
    Call target = lambda.target();
    if (!lambda.signatures().contains(call.signature())) {
      enter(lambda.interfaces().get(0), site, call, values);
    } else if (targets.isWait(target)) {
      follow(site, target, Map.of());
    } else if (target.isVirtual() && !dispatch.isGeneral(target.owner())) {
      dispatch.typesBelow(target.owner()).forEach(type -> enter(type, site, target, Map.of()));
    } else {
      enter(target.owner(), site, target, Map.of());
    }
  }

  private void enter(String type, Site site, Call call, Map<Integer, Set<Value>> values) {
    Targets.Target target = dispatch.select(type, call);
    if (target == null || target.owner().isJdk()) {
      runStandIn(site, call, values);
    } else if (!RuntimeNames.isOurs(target.owner().name)) {
      kept.hand(target.owner(), call, values);
      Node callee = new Node(target, values);
      List<Edge> edges = reach(callee);
      if (site.canSuspend()) {
        edges.add(new Edge(site.caller(), site.step().place(), callee));
      }
    }
  }

  private void runStandIn(Site site, Call call, Map<Integer, Set<Value>> values) {
    Targets.callbacksOfStandIn(call)
        .forEach(
            (slot, callback) ->
                follow(site, callback, Map.of(0, values.getOrDefault(slot, Operands.ANY))));
  }
}
