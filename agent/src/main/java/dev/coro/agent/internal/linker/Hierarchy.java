package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import dev.coro.internal.define.Callee;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Resolves and selects methods as the JVM does, and knows which have twins. Null means that there
 * is none, or that a class is missing. The call then goes to the original, which is never wrong.
 */
final class Hierarchy {
  private final ClassIndex index;
  private final Map<String, Set<String>> twins = new HashMap<>();

  /** The classes of lambdas, whose twins are virtual methods. */
  private final Set<String> functions = new HashSet<>();

  Hierarchy(ClassIndex program) {
    this.index = new ClassIndex(program, List.of());
  }

  void add(Collection<byte[]> classFiles) {
    index.add(classFiles.stream().map(bytes -> new ClassInfo(bytes, null)).toList());
  }

  @Nullable ClassInfo find(String name) {
    return index.find(name);
  }

  ClassInfo get(String name) {
    return Objects.requireNonNull(find(name), name);
  }

  /** Includes the class itself. */
  Set<String> supertypes(String name) {
    return index.supertypes(name);
  }

  void setWoven(String name, Set<String> signatures) {
    twins.put(name, signatures);
  }

  void setFunction(String name, Set<String> signatures) {
    setWoven(name, signatures);
    functions.add(name);
  }

  boolean isWoven(String name) {
    return twins.containsKey(name);
  }

  boolean hasTwin(String holder, String signature) {
    return twins.getOrDefault(holder, Set.of()).contains(signature);
  }

  /**
   * Returns the call of a method's twin, once it is linked. That of an instance method has its
   * class as a last parameter. So it can be public and keep its name, and yet nothing overrides it.
   */
  @Nullable Callee twinOf(@Nullable Member member) {
    if (member == null || !hasTwin(member.holder().name, member.method().signature())) {
      return null;
    }
    ClassInfo holder = member.holder();
    boolean isStatic = member.is(Opcodes.ACC_STATIC);
    int virtual = holder.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
    Callee twin =
        Callee.byName(
            isStatic ? Opcodes.INVOKESTATIC : virtual,
            holder.name,
            member.method().name,
            RuntimeNames.twinDescriptor(member.method().descriptor),
            holder.isInterface());
    return isStatic || functions.contains(holder.name) ? twin : twin.pad();
  }

  /** Returns those of some classes that can have instances, under each of their supertypes. */
  Map<String, List<String>> bySupertype(List<String> names) {
    Map<String, List<String>> below = new HashMap<>();
    for (String name : names) {
      if (isConcrete(name)) {
        for (String supertype : supertypes(name)) {
          below.computeIfAbsent(supertype, unused -> new ArrayList<>()).add(name);
        }
      }
    }
    return below;
  }

  boolean isConcrete(String name) {
    ClassInfo info = find(name);
    return info != null && (info.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE)) == 0;
  }

  /** Returns a class and its superclasses, nearest first, up to one that is missing. */
  List<ClassInfo> chain(String name) {
    List<ClassInfo> chain = new ArrayList<>();
    ClassInfo type = find(name);
    while (type != null && !chain.contains(type)) {
      chain.add(type);
      type = type.parents.isEmpty() ? null : find(type.parents.get(0));
    }
    return chain;
  }

  /** Returns the method that an instruction refers to (JVMS 5.4.3.3 and 5.4.3.4). */
  @Nullable Member resolve(String owner, String signature) {
    List<ClassInfo> chain = chain(owner);
    for (ClassInfo type : chain) {
      Member own = declared(type, signature);
      if (own != null
          && (type.name.equals(owner)
              || !chain.get(0).isInterface()
              || own.is(Opcodes.ACC_PUBLIC))) {
        return own;
      }
    }
    List<Member> inherited = mostSpecific(owner, signature);
    Member sole = soleDefault(inherited);
    return sole != null || inherited.isEmpty()
        ? sole
        : inherited.stream()
            .filter(member -> member.is(Opcodes.ACC_ABSTRACT))
            .findFirst()
            .orElse(null);
  }

  /**
   * Returns the method that a virtual call runs on an instance of a class (JVMS 5.4.6). A
   * package-private method is overridden from its own package, and from anywhere once a public or
   * protected one has overridden it.
   */
  @Nullable Member select(String receiver, String signature, @Nullable Member resolved) {
    List<ClassInfo> chain = chain(receiver);
    if (resolved == null || resolved.isInheritedEverywhere()) {
      for (ClassInfo type : chain) {
        Member own = overrider(type, signature);
        if (own != null) {
          return own.isInheritedEverywhere() ? own : null;
        }
      }
      return soleDefault(mostSpecific(receiver, signature));
    }
    Member selected = resolved;
    boolean widened = false;
    for (int i = chain.indexOf(resolved.holder()) - 1; i >= 0; i--) {
      Member own = overrider(chain.get(i), signature);
      if (own != null && (widened || own.isInPackageOf(resolved.holder().name))) {
        selected = own;
        widened |= own.isInheritedEverywhere();
      }
    }
    return selected;
  }

  /**
   * Returns the methods of superinterfaces that no other overrides, or none if a type is missing.
   */
  private List<Member> mostSpecific(String type, String signature) {
    List<Member> found = new ArrayList<>();
    for (String supertype : supertypes(type)) {
      ClassInfo info = find(supertype);
      if (info == null) {
        return List.of();
      }
      Member own = info.isInterface() ? overrider(info, signature) : null;
      if (own != null) {
        found.add(own);
      }
    }
    return found.stream()
        .filter(member -> found.stream().noneMatch(other -> overrides(other, member)))
        .toList();
  }

  private boolean overrides(Member one, Member other) {
    return !one.equals(other) && supertypes(one.holder().name).contains(other.holder().name);
  }

  private static @Nullable Member soleDefault(List<Member> members) {
    List<Member> defaults =
        members.stream().filter(member -> !member.is(Opcodes.ACC_ABSTRACT)).toList();
    return defaults.size() == 1 ? defaults.get(0) : null;
  }

  private static @Nullable Member overrider(ClassInfo type, String signature) {
    Member own = declared(type, signature);
    return own == null || own.is(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC) ? null : own;
  }

  private static @Nullable Member declared(ClassInfo type, String signature) {
    MethodInfo method = type.methods().get(signature);
    return method == null ? null : new Member(type, method);
  }
}
