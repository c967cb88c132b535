package dev.coro.agent.internal.analysis;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.ConstantPool;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/**
 * The classes that a program can get at: those of the packages that use coro, those whose code
 * leads to them, and all that the code of either leads to. A subclass of any of these that no code
 * names counts too, since it can only be there for a service loader or an injector.
 */
final class Reach {
  /** Classes go by {@link ConstantPool#classKey}. A collision only takes in one too many. */
  private final Set<Integer> keys = new HashSet<>();

  private final List<ClassInfo> reached = new ArrayList<>();

  /** The others, by their keys. */
  private final Map<Integer, List<ClassInfo>> unreached = new HashMap<>();

  Reach(ClassIndex index, Set<String> scriptPackages) {
    List<ClassInfo> others = new ArrayList<>();
    for (ClassInfo info : index.classes()) {
      if (scriptPackages.contains(RuntimeNames.packageOf(info.name))) {
        add(info);
      } else {
        others.add(info);
      }
    }
    for (ClassInfo info : addUsers(others)) {
      List<ClassInfo> alike = unreached.getOrDefault(info.pool.classKey, new ArrayList<>(1));
      alike.add(info);
      unreached.put(info.pool.classKey, alike);
    }
    for (int followed = 0; followed < reached.size(); ) {
      int first = followed;
      while (followed < reached.size()) {
        for (int key : reached.get(followed++).pool.classKeys) {
          addAll(key);
        }
      }
      addUnnamed(subclasses(index, reached.subList(first, followed)), index);
    }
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

  /** Returns by key the concrete classes below some others that have not been reached. */
  private Map<Integer, ClassInfo> subclasses(ClassIndex index, List<ClassInfo> supertypes) {
    Map<Integer, ClassInfo> found = new HashMap<>();
    Set<String> seen = new HashSet<>();
    Deque<ClassInfo> open = new ArrayDeque<>(supertypes);
    for (ClassInfo type = open.poll(); type != null; type = open.poll()) {
      for (String name : index.subtypes(type.name)) {
        ClassInfo below = index.added(name);
        if (below != null && !contains(below) && seen.add(name)) {
          open.add(below);
          if ((below.access & Opcodes.ACC_ABSTRACT) == 0) {
            found.put(below.pool.classKey, below);
          }
        }
      }
    }
    return found;
  }

  private void addUnnamed(Map<Integer, ClassInfo> candidates, ClassIndex index) {
    for (ClassInfo user : index.classes()) {
      for (int key : user.pool.classKeys) {
        ClassInfo named = candidates.get(key);
        if (named != null && named != user && !user.name.startsWith(named.name + "$")) {
          candidates.remove(key);
        }
      }
    }
    for (int key : candidates.keySet()) {
      addAll(key);
    }
  }

  private void addAll(int key) {
    for (ClassInfo info : unreached.getOrDefault(key, List.of())) {
      add(info);
    }
    unreached.remove(key);
  }

  private void add(ClassInfo info) {
    keys.add(info.pool.classKey);
    reached.add(info);
  }
}
