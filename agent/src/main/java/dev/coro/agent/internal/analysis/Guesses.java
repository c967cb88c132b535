package dev.coro.agent.internal.analysis;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rules out the guesses about libraries that cannot come true. With none ruled out, one {@code
 * Runnable} that waits gives twins to most of Jackson and Gson. Its answers hold until the index
 * gets more classes.
 */
final class Guesses {
  private final ClassIndex index;
  private final Set<String> scriptPackages;
  private final Map<String, Optional<List<String>>> ownCallbacks = new HashMap<>();
  private final Map<String, List<ClassInfo>> packages = new HashMap<>();
  private @Nullable Reach reach;

  Guesses(ClassIndex index, Set<String> scriptPackages) {
    this.index = index;
    this.scriptPackages = scriptPackages;
  }

  boolean isInReach(ClassInfo info) {
    if (reach == null) {
      reach = new Reach(index, scriptPackages);
    }
    return reach.contains(info);
  }

  /**
   * Returns the only classes that a call on an interface can have as its receiver, which are of the
   * caller's package. It is empty if that package has {@link Inlets} for others.
   */
  Optional<List<String>> receivers(ClassInfo caller, Call call) {
    String key = RuntimeNames.packageOf(caller.name) + ";" + call.owner();
    Optional<List<String>> known = ownCallbacks.get(key);
    if (known == null) {
      known = findReceivers(caller, call.owner());
      ownCallbacks.put(key, known);
    }
    return known;
  }

  private Optional<List<String>> findReceivers(ClassInfo caller, String callback) {
    String ownPackage = RuntimeNames.packageOf(caller.name);
    Inlets inlets = new Inlets(index, ownPackage, callback);
    if (inlets.areIn(caller)) { // the likeliest to have one
      return Optional.empty();
    }
    List<String> receivers = new ArrayList<>();
    for (ClassInfo info : classesOf(ownPackage)) {
      if (info != caller && inlets.areIn(info)) {
        return Optional.empty();
      }
      if (index.supertypes(info.name).contains(callback)) {
        receivers.add(info.name);
      }
    }
    // With no class of its own, it would not call one unless reflection brought it.
    return receivers.isEmpty() ? Optional.empty() : Optional.of(receivers);
  }

  private List<ClassInfo> classesOf(String packageName) {
    if (packages.isEmpty()) {
      for (ClassInfo info : index.classes()) {
        String name = RuntimeNames.packageOf(info.name);
        List<ClassInfo> members = packages.getOrDefault(name, new ArrayList<>());
        members.add(info);
        packages.put(name, members);
      }
    }
    return packages.getOrDefault(packageName, List.of());
  }
}
