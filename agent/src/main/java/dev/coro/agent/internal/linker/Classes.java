package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** The classes of the output, by internal name. One that is never edited keeps its bytes. */
final class Classes {
  private final Map<String, byte[]> files = new TreeMap<>();
  private final Map<String, ClassNode> edited = new TreeMap<>();

  /** Those that are written here from scratch, and so get their stack map frames computed. */
  private final Set<String> created = new HashSet<>();

  void add(String name, byte[] bytes) {
    files.put(name, bytes);
  }

  /** Adds a final class with no members yet. */
  ClassNode create(String name, String superclass, String... interfaces) {
    ClassNode node = new ClassNode();
    int access = Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC;
    node.visit(Opcodes.V17, access, name, null, superclass, interfaces);
    files.put(name, new byte[0]);
    edited.put(name, node);
    created.add(name);
    return node;
  }

  boolean contain(String name) {
    return files.containsKey(name);
  }

  List<String> names() {
    return List.copyOf(files.keySet());
  }

  /** Returns a class as it was added. */
  byte[] bytes(String name) {
    return Objects.requireNonNull(files.get(name), name);
  }

  ClassNode edit(String name) {
    return edited.computeIfAbsent(name, unused -> parse(bytes(name)));
  }

  List<ClassNode> edited() {
    return List.copyOf(edited.values());
  }

  Map<String, byte[]> toBytes() throws Refusal {
    Map<String, byte[]> all = new TreeMap<>(files);
    for (ClassNode node : edited.values()) {
      try {
        all.put(
            node.name,
            write(
                node,
                created.contains(node.name)
                    ? ClassWriter.COMPUTE_FRAMES
                    : ClassWriter.COMPUTE_MAXS));
      } catch (MethodTooLargeException | ClassTooLargeException e) {
        throw new Refusal(
            RuntimeNames.dotted(node.name)
                + " cannot be linked: it would pass a limit of the JVM ("
                + e.getMessage()
                + "). Split it.",
            e);
      }
    }
    return all;
  }

  static ClassNode parse(byte[] bytes) {
    ClassNode node = new ClassNode();
    ClassFiles.reader(bytes).accept(node, ClassReader.EXPAND_FRAMES);
    node.version = (node.version & 0xFFFF0000) | ClassFiles.major(bytes);
    return node;
  }

  /** The constant pool is a new one, so it names nothing that has been taken out. */
  static byte[] write(ClassNode node, int flags) {
    ClassWriter writer = new ClassWriter(flags);
    writer.setComputeLimits(Integer.MAX_VALUE, Long.MAX_VALUE);
    node.accept(writer);
    return writer.toByteArray();
  }
}
