package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassSource;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.source.ClassPath;
import dev.coro.internal.frame.Contract;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Selects what a linked program gets of the runtime: the API, what generated code calls, and all
 * that these reach once the seam has been {@link Folding folded}. A class that is reached keeps
 * each method that may be called virtually.
 */
final class RuntimeClasses {
  private static final Set<String> IMPLICIT =
      Set.of(
          "<clinit>",
          "values",
          "valueOf",
          "readObject",
          "readResolve",
          "writeObject",
          "writeReplace");

  private final ClassSource source;
  private final Folding folding;
  private final Map<String, ClassNode> reached = new TreeMap<>();
  private final Set<MethodNode> kept = new HashSet<>();
  private final Deque<MethodNode> unread = new ArrayDeque<>();

  private RuntimeClasses(ClassSource source, Folding folding) {
    this.source = source;
    this.folding = folding;
  }

  /** Takes the classes of the runtime that the program names. */
  static Map<String, byte[]> select(Set<String> used, Folding folding) throws IOException {
    ClassPath own = new ClassPath();
    own.add(Contract.class.getProtectionDomain().getCodeSource().getLocation());
    ClassSource source = own.sources().get(0);
    try {
      return new RuntimeClasses(source, folding).select(used);
    } finally {
      source.release();
    }
  }

  private Map<String, byte[]> select(Set<String> used) throws IOException {
    Set<String> all = new TreeSet<>(source.list());
    for (String name : all) {
      boolean api =
          RuntimeNames.isRuntime(name)
              && !name.startsWith(RuntimeNames.INTERNAL)
              && (ClassFiles.reader(read(name)).getAccess() & Opcodes.ACC_PUBLIC) != 0;
      if (api || used.contains(name) || LinkedNames.CALLED.contains(name)) {
        reach(name).methods.stream()
            .filter(method -> (method.access & Opcodes.ACC_PRIVATE) == 0)
            .filter(method -> !isStaticTwin(method))
            .forEach(this::keep);
      }
    }
    for (String name : used) {
      if (!all.contains(name)) {
        throw new Refusal(
            "The program uses "
                + RuntimeNames.dotted(name)
                + ", which coro "
                + Contract.RELEASE
                + " does not have. Link with the release that it was compiled for.");
      }
    }
    for (MethodNode method = unread.poll(); method != null; method = unread.poll()) {
      follow(method);
    }
    Map<String, byte[]> files = new TreeMap<>();
    for (ClassNode node : reached.values()) {
      node.methods.removeIf(method -> !kept.contains(method));
      node.innerClasses.removeIf(inner -> isLeftOut(inner.name));
      if (node.nestMembers != null) {
        node.nestMembers.removeIf(this::isLeftOut);
      }
      files.put(node.name, Classes.write(node, ClassWriter.COMPUTE_MAXS));
    }
    return files;
  }

  /** Unlike other twins, such a one need not be private. */
  private static boolean isStaticTwin(MethodNode method) {
    return (method.access & Opcodes.ACC_STATIC) != 0
        && RuntimeNames.isWovenIn(method.name, method.desc);
  }

  private boolean isLeftOut(String name) {
    return RuntimeNames.isRuntime(name) && !reached.containsKey(name);
  }

  private byte[] read(String name) throws IOException {
    return Objects.requireNonNull(source.read(name), name);
  }

  private ClassNode reach(String name) throws IOException {
    ClassNode node = reached.get(name);
    if (node != null) {
      return node;
    }
    node = Classes.parse(read(name));
    reached.put(name, node);
    Nullness.strip(node);
    NoSaves.apply(node);
    for (MethodNode method : node.methods) {
      if ((method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0
          || IMPLICIT.contains(method.name)) {
        keep(method);
      }
    }
    ClassNode head = new ClassNode();
    head.visit(
        node.version,
        node.access,
        name,
        node.signature,
        node.superName,
        node.interfaces.toArray(String[]::new));
    head.nestHostClass = node.nestHostClass;
    head.permittedSubclasses = node.permittedSubclasses;
    head.fields = node.fields;
    reachAllIn(head::accept);
    return node;
  }

  private void keep(MethodNode method) {
    if (kept.add(method)) {
      unread.add(method);
    }
  }

  private void follow(MethodNode method) throws IOException {
    folding.fold(method);
    reachAllIn(method::accept);
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof MethodInsnNode call) {
        keepCalled(call.owner, call.name, call.desc);
      } else if (node instanceof InvokeDynamicInsnNode site) {
        for (Object argument : site.bsmArgs) {
          if (argument instanceof Handle target) {
            keepCalled(target.getOwner(), target.getName(), target.getDesc());
          }
        }
      }
    }
  }

  /** A call of a twin keeps its original, from which it is woven again. */
  private void keepCalled(String owner, String name, String descriptor) {
    String original = RuntimeNames.originalDescriptor(descriptor);
    for (ClassNode type = reached.get(owner); type != null; type = reached.get(type.superName)) {
      type.methods.stream()
          .filter(method -> method.name.equals(name) && method.desc.equals(original))
          .forEach(this::keep);
    }
  }

  private void reachAllIn(Consumer<ClassVisitor> part) throws IOException {
    Set<String> named = new TreeSet<>();
    Remapper recorder =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String name) {
            named.add(name);
            return name;
          }
        };
    part.accept(new ClassRemapper(new ClassNode(), recorder));
    for (String name : named) {
      if (RuntimeNames.isRuntime(name) && !name.equals(RuntimeNames.BOOTSTRAPS)) {
        reach(name);
      }
    }
  }
}
