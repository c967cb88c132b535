package dev.coro.agent.internal.check;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Finds the types that a program extends or calls, and that are nowhere. A call of one counts as
 * never waiting. A type that is only named, as by a field or a parameter, makes no difference.
 */
public final class MissingTypes {
  private static final int SHOWN = 10;

  private MissingTypes() {}

  /** Returns one warning for all of them, if there are any. */
  public static Optional<String> describe(ClassIndex index, Collection<ClassInfo> classes) {
    Map<String, String> users = new TreeMap<>();
    for (ClassInfo info : classes) {
      for (String used : usedBy(info)) {
        for (String type : index.supertypes(used)) {
          if (isProgramsOwn(type) && index.find(type) == null) {
            users.putIfAbsent(RuntimeNames.dotted(type), RuntimeNames.dotted(info.name));
          }
        }
      }
    }
    if (users.isEmpty()) {
      return Optional.empty();
    }
    String shown =
        users.entrySet().stream()
            .limit(SHOWN)
            .map(use -> use.getKey() + " (used by " + use.getValue() + ")")
            .collect(Collectors.joining(", "));
    return Optional.of(
        "Cannot find "
            + shown
            + (users.size() > SHOWN ? " and " + (users.size() - SHOWN) + " more" : "")
            + ". A wait that is reached through a missing type is not woven, and fails. Put its"
            + " jar on the class path (--class-path), unless it is optional.");
  }

  /** Leaves out arrays, and the types of a JDK or a coro that is newer than the one that weaves. */
  private static boolean isProgramsOwn(String type) {
    return !type.startsWith("[") && !type.startsWith("java/") && !RuntimeNames.isOurs(type);
  }

  private static Set<String> usedBy(ClassInfo info) {
    Set<String> used = new HashSet<>(info.parents);
    for (MethodInfo method : info.methods().values()) {
      method.calls.forEach(call -> used.add(call.owner()));
      method.lambdas.forEach(lambda -> used.add(lambda.target().owner()));
      method.lambdas.forEach(lambda -> used.addAll(lambda.interfaces()));
    }
    return used;
  }
}
