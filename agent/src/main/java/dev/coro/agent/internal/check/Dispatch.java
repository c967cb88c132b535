package dev.coro.agent.internal.check;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.Lambda;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Says which methods a call can run, by the hierarchy of classes. */
final class Dispatch {
  private final ClassIndex index;
  private final Map<String, List<Lambda>> lambdasByType = new HashMap<>();
  private final Map<String, Boolean> general = new HashMap<>();
  private final Map<String, Set<String>> below = new HashMap<>();

  Dispatch(Targets targets, Collection<ClassInfo> program) {
    this.index = targets.index();
    program.stream()
        .flatMap(info -> info.methods().values().stream())
        .flatMap(method -> method.lambdas.stream())
        .filter(lambda -> targets.mayWait(lambda.target()))
        .forEach(this::add);
  }

  private void add(Lambda lambda) {
    for (String implemented : lambda.interfaces()) {
      for (String type : index.supertypes(implemented)) {
        lambdasByType.computeIfAbsent(type, key -> new ArrayList<>()).add(lambda);
      }
    }
  }

  /**
   * Returns whether a type is used for anything at all, so that one object of it says nothing of
   * another: a type of the JDK, or a library's function type, such as Kotlin's {@code Function1}.
   */
  boolean isGeneral(String type) {
    return general.computeIfAbsent(type, this::findGeneral);
  }

  private boolean findGeneral(String type) {
    ClassInfo info = index.find(type);
    if (info == null || info.isJdk() || RuntimeNames.isOurs(type)) {
      return true;
    }
    List<MethodInfo> abstracts = abstractMethods(info);
    return !Targets.isInput(info)
        && abstracts.size() == 1
        && abstracts.get(0).descriptor.contains(RuntimeNames.OBJECT)
        && !abstracts.get(0).descriptor.replace("L" + RuntimeNames.OBJECT + ";", "").contains("L");
  }

  /** Returns those that an interface declares, but for the one that it may repeat of Object's. */
  static List<MethodInfo> abstractMethods(ClassInfo info) {
    return info.methods().values().stream()
        .filter(method -> info.isInterface() && method.is(Opcodes.ACC_ABSTRACT))
        .filter(method -> !method.name.equals("equals"))
        .toList();
  }

  /** Returns the program's lambdas of a type that may wait. */
  List<Lambda> lambdasOf(String type) {
    return lambdasByType.getOrDefault(type, List.of());
  }

  /** Returns a type, and all that extend it outside the JDK. */
  Set<String> typesBelow(String type) {
    return below.computeIfAbsent(type, this::findBelow);
  }

  private Set<String> findBelow(String root) {
    Set<String> found = new LinkedHashSet<>();
    Deque<String> open = new ArrayDeque<>(List.of(root));
    while (!open.isEmpty()) {
      String type = open.remove();
      if (found.add(type)) {
        open.addAll(index.subtypes(type));
      }
    }
    return found;
  }

  /** Returns the body that a call runs on a type, or null if it has none. Classes come first. */
  Targets.@Nullable Target select(String type, Call call) {
    Targets.Target inInterface = null;
    for (String supertype : index.supertypes(type)) {
      ClassInfo info = index.find(supertype);
      MethodInfo method = info == null ? null : info.methods().get(call.signature());
      if (info == null || method == null) {
        continue;
      }
      Targets.Target body =
          method.is(Opcodes.ACC_ABSTRACT) ? null : new Targets.Target(info, method);
      if (!info.isInterface()) {
        return body;
      }
      inInterface = inInterface == null ? body : inInterface;
    }
    return inInterface;
  }
}
