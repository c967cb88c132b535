package dev.coro.agent.internal.check;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.index.ClassIndex;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Tells at which methods of a program a coroutine may come in: lambdas and their like, marked
 * methods, and those for which the program has no call, as they may be started by name or from
 * outside. {@code main} and the callbacks of an engine, such as {@code render}, are not among them.
 */
final class Entries {
  private final ClassIndex index;

  /** The types on which each signature is called. */
  private final Map<String, Set<String>> called = new HashMap<>();

  /** The types on which each signature is made a function. */
  private final Map<String, Set<String>> referred = new HashMap<>();

  Entries(ClassIndex index, Collection<ClassInfo> program) {
    this.index = index;
    for (ClassInfo info : program) {
      for (MethodInfo method : info.methods().values()) {
        method.lambdas.forEach(lambda -> add(referred, lambda.target()));
        method.calls.stream()
            .filter(call -> !call.signature().equals(method.signature()))
            .forEach(call -> add(called, call));
      }
    }
  }

  private static void add(Map<String, Set<String>> uses, Call call) {
    uses.computeIfAbsent(call.signature(), signature -> new HashSet<>()).add(call.owner());
  }

  boolean contain(ClassInfo owner, MethodInfo method) {
    if (method.isMarked() || isUsed(referred, owner, method)) {
      return true;
    }
    boolean overridesLibrary = false;
    for (String supertype : index.supertypes(owner.name)) {
      ClassInfo type = index.find(supertype);
      MethodInfo overridden = type == null ? null : type.methods().get(method.signature());
      if (type != null && overridden != null && !Targets.isInput(type)) {
        if (overridden.isMarked() || Dispatch.abstractMethods(type).size() == 1) {
          return true;
        }
        overridesLibrary = true;
      }
    }
    return !overridesLibrary
        && method.canHaveTwin()
        && !method.signature().equals("main([Ljava/lang/String;)V")
        && !isUsed(called, owner, method);
  }

  private boolean isUsed(Map<String, Set<String>> uses, ClassInfo owner, MethodInfo method) {
    Set<String> types = uses.getOrDefault(method.signature(), Set.of());
    return index.supertypes(owner.name).stream().anyMatch(types::contains);
  }
}
