package dev.coro.agent.internal.check;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.diagnose.Cause;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Walks from each obstacle to the waits beneath it, breadth first, so that a chain is a shortest
 * one. It follows calls that have one possible target, and lambdas for as long as they are passed
 * on as arguments. A lambda that is stored, started or forked is not followed.
 */
public final class Checker {
  /** A frame that cannot be suspended. */
  private record Obstacle(Cause cause, StackTraceElement place, String detail) {}

  /** A method, the lambdas among its parameters by slot, and the nearest obstacle above it. */
  private record Visit(
      Targets.Target target, Map<Integer, Step.Callback> callbacks, @Nullable Obstacle obstacle) {}

  /** A call, and those that led to it. */
  private record Chain(StackTraceElement place, @Nullable Chain caller) {}

  private record Pending(Visit visit, @Nullable Chain caller) {}

  private final Targets targets;
  private final StepCache steps;
  private final Set<Visit> seen = new HashSet<>();
  private final Deque<Pending> open = new ArrayDeque<>();
  private final Set<Finding> findings = new TreeSet<>(Finding.ORDER);

  private Checker(StepCache steps) {
    this.targets = steps.targets();
    this.steps = steps;
  }

  /** Returns what is certain to fail from the methods of these classes, by file and line. */
  public static List<Finding> check(StepCache steps, Collection<ClassInfo> classes)
      throws IOException {
    Checker checker = new Checker(steps);
    for (ClassInfo info : classes) {
      info.methods().values().forEach(method -> checker.begin(info, method));
    }
    while (!checker.open.isEmpty()) {
      checker.walk(checker.open.remove());
    }
    return List.copyOf(checker.findings);
  }

  private void begin(ClassInfo info, MethodInfo method) {
    if (targets.mayWaitOrDefer(method)) {
      open.add(new Pending(new Visit(new Targets.Target(info, method), Map.of(), null), null));
    }
  }

  private void walk(Pending pending) throws IOException {
    Visit visit = pending.visit();
    for (Step step : steps.of(visit.target())) {
      if (step.doubtful() || (step.optional() && pending.caller() != null)) {
        continue; // a guard, or this caller, may have turned it off
      }
      Map<Integer, Step.Callback> callbacks = new TreeMap<>(step.functions());
      for (Map.Entry<Integer, Integer> parameter : step.parameters().entrySet()) {
        Step.Callback passed = visit.callbacks().get(parameter.getValue());
        if (passed != null) {
          callbacks.put(parameter.getKey(), passed);
        }
      }
      Chain chain = new Chain(step.place(), pending.caller());
      Obstacle obstacle = obstacleAt(step, visit);
      follow(step.call(), callbacks, obstacle, chain);
      callbacks.forEach((slot, callback) -> callBack(step.call(), slot, callback, obstacle, chain));
    }
  }

  private static @Nullable Obstacle obstacleAt(Step step, Visit visit) {
    Cause cause =
        switch (visit.target().method().name) {
          case "<init>" -> Cause.CONSTRUCTOR;
          case "<clinit>" -> Cause.STATIC_INITIALIZER;
          default -> step.locked() ? Cause.MONITOR : null;
        };
    return cause == null ? visit.obstacle() : new Obstacle(cause, step.place(), "");
  }

  /** Follows a lambda that is an operand of a call, if that call runs it. */
  private void callBack(
      Call call, int slot, Step.Callback callback, @Nullable Obstacle above, Chain chain) {
    Obstacle obstacle = above;
    Cause cause = targets.againstCallback(call);
    if (slot == 0 && call.isVirtual()) {
      if (!callback.lambda().signatures().contains(call.signature())) {
        return;
      }
    } else if (!Targets.takesAsFunction(call, callback.lambda())) {
      return;
    } else if (cause == Cause.CONDITION) {
      obstacle = new Obstacle(cause, callback.place(), "");
    } else if (cause != null) {
      obstacle =
          new Obstacle(cause, chain.place(), RuntimeNames.dotted(call.owner()) + "." + call.name());
    } else if (!Targets.runsCallback(call)) {
      return;
    }
    Call target = callback.lambda().target();
    // A reference to a wait has no frame of its own.
    boolean reference = targets.isWait(target) && !callback.place().equals(chain.place());
    follow(target, Map.of(), obstacle, reference ? new Chain(callback.place(), chain) : chain);
  }

  private void follow(
      Call call, Map<Integer, Step.Callback> callbacks, @Nullable Obstacle obstacle, Chain chain) {
    if (targets.isWait(call)) {
      if (obstacle != null) {
        report(obstacle, chain);
      }
    } else if (!callbacks.isEmpty() || (obstacle != null && targets.mayWait(call))) {
      Targets.Target target = targets.bound(call);
      Visit visit = target == null ? null : new Visit(target, callbacks, obstacle);
      if (visit != null && seen.add(visit)) {
        open.add(new Pending(visit, chain));
      }
    }
  }

  private void report(Obstacle obstacle, Chain chain) {
    List<StackTraceElement> places = new ArrayList<>();
    for (Chain link = chain; link != null; link = link.caller()) {
      places.add(link.place());
    }
    String why = obstacle.cause().explain(obstacle.place().toString(), obstacle.detail());
    findings.add(new Finding(why, places));
  }
}
