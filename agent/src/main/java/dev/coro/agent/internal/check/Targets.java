package dev.coro.agent.internal.check;

import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.Lambda;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.KnownStandIns;
import dev.coro.agent.internal.contract.KnownWaits;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import dev.coro.internal.diagnose.Cause;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Says what a call leads to, where the index leaves no doubt. */
final class Targets {
  /** A method, and the class that declares it. */
  record Target(ClassInfo owner, MethodInfo method) {}

  /** The methods of java.util that run a callback, and for which the runtime has no stand-in. */
  private static final Set<String> CALLING_BACK =
      Set.of(
          "removeIf",
          "replaceAll",
          "sort",
          "setAll",
          "forEachRemaining",
          "compute",
          "computeIfAbsent",
          "computeIfPresent",
          "map",
          "flatMap",
          "filter",
          "or",
          "orElseGet");

  private final Analysis analysis;
  private final ClassIndex index;

  Targets(Analysis analysis) {
    this.analysis = analysis;
    this.index = analysis.index();
  }

  ClassIndex index() {
    return index;
  }

  /** Returns whether a class is one of the program's own, and not of its class path. */
  static boolean isInput(ClassInfo info) {
    return info.source == null;
  }

  boolean mayWait(Call call) {
    return analysis.mayWait(call);
  }

  /** Returns whether a method has a call that may wait, or makes a lambda that may. */
  boolean mayWaitOrDefer(MethodInfo method) {
    return method.calls.stream().anyMatch(this::mayWait)
        || method.lambdas.stream().map(Lambda::target).anyMatch(this::mayWait);
  }

  static boolean isCanYield(Call call) {
    return KnownWaits.isCanYield(call.owner(), call.name());
  }

  boolean isWait(Call call) {
    return KnownWaits.WAITING_CLASSES.contains(call.owner()) && !isCanYield(call) && mayWait(call);
  }

  /** Returns whether a call gives a boolean that may come from {@code canYield()}. */
  boolean asksCanYield(Call start) {
    Set<Call> seen = new HashSet<>();
    Deque<Call> open = new ArrayDeque<>();
    for (Call call = start; call != null; call = open.poll()) {
      if (isCanYield(call)) {
        return true;
      }
      if (call.descriptor().endsWith(")Z") && mayWait(call) && !isWait(call) && seen.add(call)) {
        Target target = bound(call);
        if (target == null) {
          return true;
        }
        open.addAll(target.method().calls);
      }
    }
    return false;
  }

  /** Returns why the callback of a call cannot wait, or null if it can or may never run. */
  @Nullable Cause againstCallback(Call call) {
    if (call.owner().equals(RuntimeNames.COROUTINES)) {
      return KnownWaits.polls(call.owner(), call.name()) ? Cause.CONDITION : null;
    } else if (!call.owner().startsWith("java/util/") || mayWait(call)) {
      return null; // a class of the program may implement it
    } else if (call.owner().startsWith("java/util/stream/")) {
      return Cause.STREAM;
    }
    return CALLING_BACK.contains(call.name()) ? Cause.JDK_CALLBACK : null;
  }

  /** Returns whether a call takes a lambda by its interface, and not as an element or a key. */
  static boolean takesAsFunction(Call call, Lambda lambda) {
    return Arrays.stream(Type.getArgumentTypes(call.descriptor()))
        .anyMatch(parameter -> lambda.interfaces().contains(parameter.getInternalName()));
  }

  /** Returns whether this is a JDK method that runs its callback as a plain loop or test would. */
  static boolean runsCallback(Call call) {
    return call.owner().startsWith("java/") && KnownStandIns.has(call.signature());
  }

  /** Returns the calls that the stand-in for a JDK method makes, by the slot of their receiver. */
  static Map<Integer, Call> callbacksOfStandIn(Call call) {
    Map<Integer, Call> callbacks = new TreeMap<>();
    for (KnownStandIns.StandIn standIn : KnownStandIns.ALL) {
      if (standIn.signature().equals(call.signature())) {
        List<Type> parameters = List.of(Type.getArgumentTypes(call.descriptor()));
        String method = standIn.callbackSignature();
        int descriptor = method.indexOf('(');
        callbacks.put(
            1 + parameters.indexOf(Type.getObjectType(standIn.callback())),
            new Call(
                Opcodes.H_INVOKEINTERFACE,
                standIn.callback(),
                method.substring(0, descriptor),
                method.substring(descriptor)));
      }
    }
    return callbacks;
  }

  /** Returns the one method of the program that a call can run, or null. */
  @Nullable Target bound(Call call) {
    Set<String> seen = new HashSet<>();
    ClassInfo type = index.find(call.owner());
    while (type != null
        && !type.isJdk()
        && !RuntimeNames.isOurs(type.name)
        && seen.add(type.name)) {
      MethodInfo method = type.methods().get(call.signature());
      if (method != null) {
        boolean fixed =
            !call.isVirtual()
                || method.is(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL)
                || !(type.isInterface() || method.isMarked() || isOverridden(call));
        return fixed && !method.is(Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)
            ? new Target(type, method)
            : null;
      }
      type = type.parents.isEmpty() ? null : index.find(type.parents.get(0));
    }
    return null;
  }

  private boolean isOverridden(Call call) {
    Set<String> seen = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(index.subtypes(call.owner()));
    for (String name = open.poll(); name != null; name = open.poll()) {
      ClassInfo type = seen.add(name) ? index.find(name) : null;
      if (type != null) {
        if (type.methods().containsKey(call.signature())) {
          return true;
        }
        open.addAll(index.subtypes(name));
      }
    }
    return false;
  }
}
