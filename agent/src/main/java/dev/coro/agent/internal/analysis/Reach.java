package dev.coro.agent.internal.analysis;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.ConstantPool;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The classes that a program can get at without reflection: those of the packages that use coro,
 * those whose code leads to them, and all that the code of either leads to.
 */
final class Reach {
  /** Classes go by {@link ConstantPool#classKey}. A collision only takes in one too many. */
  private final Set<Integer> keys = new HashSet<>();

  private final List<ClassInfo> reached = new ArrayList<>();

  Reach(Collection<ClassInfo> classes, Set<String> scriptPackages) {
    List<ClassInfo> others = new ArrayList<>();
    for (ClassInfo info : classes) {
      if (scriptPackages.contains(RuntimeNames.packageOf(info.name))) {
        add(info);
      } else {
        others.add(info);
      }
    }
    addNamed(addUsers(others));
  }

  boolean contains(ClassInfo info) {
    return keys.contains(info.pool.classKey);
  }

  /** Returns the classes that are left. */
  private List<ClassInfo> addUsers(List<ClassInfo> classes) {
    List<ClassInfo> left = classes;
    for (int known = 0; known < reached.size(); ) {
      known = reached.size();
      List<ClassInfo> candidates = left;
      left = new ArrayList<>();
      for (ClassInfo info : candidates) {
        if (namesAnyReached(info)) {
          add(info);
        } else {
          left.add(info);
        }
      }
    }
    return left;
  }

  private boolean namesAnyReached(ClassInfo info) {
    for (int key : info.pool.classKeys) {
      if (keys.contains(key)) {
        return true;
      }
    }
    return false;
  }

  private void addNamed(List<ClassInfo> classes) {
    Map<Integer, List<ClassInfo>> byKey = new HashMap<>();
    for (ClassInfo info : classes) {
      List<ClassInfo> alike = byKey.getOrDefault(info.pool.classKey, new ArrayList<>(1));
      alike.add(info);
      byKey.put(info.pool.classKey, alike);
    }
    for (int i = 0; i < reached.size(); i++) {
      for (int key : reached.get(i).pool.classKeys) {
        for (ClassInfo named : byKey.getOrDefault(key, List.of())) {
          add(named);
        }
        byKey.remove(key);
      }
    }
  }

  private void add(ClassInfo info) {
    keys.add(info.pool.classKey);
    reached.add(info);
  }
}
