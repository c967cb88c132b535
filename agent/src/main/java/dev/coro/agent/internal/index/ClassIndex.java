package dev.coro.agent.internal.index;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.ClassSource;
import dev.coro.agent.internal.classfile.ConstantPool;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.source.JdkSource;
import dev.coro.agent.internal.source.LoaderSource;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The classes of one class loader, on top of those of its parent. The root has the JDK's and the
 * runtime's. Any thread may look classes up; adding them, and the queries that go from a class to
 * those that use it, are for one thread at a time.
 */
public final class ClassIndex {
  private final @Nullable ClassIndex parent;
  private final List<ClassSource> byName;
  private final Map<String, ClassInfo> listed = new ConcurrentHashMap<>();
  private final Map<String, Optional<ClassInfo>> unlisted = new ConcurrentHashMap<>();
  private final Map<String, List<String>> subtypes = new HashMap<>();
  private final Referrers referrers = new Referrers();

  /** A cache. It is replaced when classes are added: clearing costs as much as it once held. */
  private volatile Map<String, Set<String>> supertypes = new ConcurrentHashMap<>();

  /**
   * Makes an empty index, which asks {@code byName} for classes that neither it nor a parent has.
   */
  public ClassIndex(@Nullable ClassIndex parent, List<ClassSource> byName) {
    this.parent = parent;
    this.byName = byName;
  }

  public static ClassIndex root() {
    return new ClassIndex(
        null,
        List.of(
            new JdkSource(),
            new LoaderSource(
                ClassIndex.class.getClassLoader() == null
                    ? ClassLoader.getSystemClassLoader()
                    : ClassIndex.class.getClassLoader())));
  }

  /** Adds classes, and returns those that no earlier one of the same name hides. */
  public List<ClassInfo> add(List<ClassInfo> classes) {
    List<ClassInfo> added = new ArrayList<>();
    for (ClassInfo info : classes) {
      if (listed.putIfAbsent(info.name, info) == null) {
        added.add(info);
        referrers.add(info);
        for (String direct : info.parents) {
          subtypes.putIfAbsent(direct, new ArrayList<>(2));
          subtypes(direct).add(info.name);
        }
      }
    }
    supertypes = new ConcurrentHashMap<>();
    return added;
  }

  /** Returns the classes that have been added here. */
  public Collection<ClassInfo> classes() {
    return listed.values();
  }

  /** Takes a class out, so that another of its name can be added. */
  public void remove(ClassInfo info) {
    listed.remove(info.name, info);
    referrers.remove(info);
  }

  /** Stops counting a class among the referrers of methods. */
  public void settle(ClassInfo info) {
    referrers.remove(info);
  }

  /** Returns a class that has been added here or to a parent. It asks no loader. */
  public @Nullable ClassInfo added(String name) {
    ClassInfo info = listed.get(name);
    return info != null ? info : addedAbove(name);
  }

  /** Returns a class that has been added to a parent. */
  public @Nullable ClassInfo addedAbove(String name) {
    return parent == null ? null : parent.added(name);
  }

  /** Returns whether a class has been added to this very index. */
  public boolean lists(String name) {
    return listed.containsKey(name);
  }

  /** Returns whether a class belongs to this index's loader, as far as can be told. */
  public boolean owns(ClassInfo info) {
    return listed.get(info.name) == info
        || unlisted.getOrDefault(info.name, Optional.empty()).orElse(null) == info;
  }

  public @Nullable ClassInfo find(String name) {
    ClassInfo info = listed.get(name);
    if (info == null && parent != null) {
      info = parent.find(name);
    }
    if (info != null) {
      return info;
    }
    Optional<ClassInfo> known = unlisted.get(name);
    if (known == null) {
      Optional<ClassInfo> read = Optional.ofNullable(readByName(name));
      known = Objects.requireNonNullElse(unlisted.putIfAbsent(name, read), read);
    }
    return known.orElse(null);
  }

  /** Returns a class's name and those of all its supertypes, nearest first. */
  public Set<String> supertypes(String name) {
    Map<String, Set<String>> cache = supertypes;
    Set<String> known = cache.get(name);
    if (known == null) {
      known = new LinkedHashSet<>();
      Deque<String> open = new ArrayDeque<>();
      for (String type = name; type != null; type = open.poll()) {
        ClassInfo info = known.add(type) && !type.equals(RuntimeNames.OBJECT) ? find(type) : null;
        if (info != null) {
          open.addAll(info.parents);
        }
      }
      cache.put(name, known);
    }
    return known;
  }

  /** Returns the direct subtypes that have been added here. */
  public List<String> subtypes(String name) {
    return subtypes.getOrDefault(name, List.of());
  }

  /** Collects the classes added here that may call a method with this {@link ConstantPool#key}. */
  public void collectReferrers(int key, Collection<ClassInfo> found) {
    referrers.collect(key, found);
  }

  /** Returns the classes that some names lead to, among those that this loader has not listed. */
  public List<ClassInfo> crawl(List<String> start, Predicate<String> included) {
    List<ClassInfo> found = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(start);
    for (String name = open.poll(); name != null; name = open.poll()) {
      if (!seen.add(name) || name.startsWith("java/") || lists(name) || !included.test(name)) {
        continue;
      }
      unlisted.remove(name, Optional.empty()); // its file may have come since
      ClassInfo info = find(name);
      if (info != null && info.source != null && owns(info)) {
        found.add(info);
        open.addAll(info.namedClasses());
      }
    }
    return found;
  }

  private @Nullable ClassInfo readByName(String name) {
    for (ClassSource source : byName) {
      // The root's loader also serves the application, which is not the root's.
      if (parent == null && !(source.isJdk() || RuntimeNames.isRuntime(name))) {
        continue;
      }
      try {
        byte[] bytes = source.read(name);
        ClassInfo info = bytes == null ? null : new ClassInfo(bytes, source);
        if (info != null && info.name.equals(name)) {
          return info;
        }
      } catch (IOException | RuntimeException e) {
        // As good as missing.
      }
    }
    return null;
  }
}
