package dev.coro.agent.internal.ahead;

import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.ModuleNode;
import org.objectweb.asm.tree.ModuleOpenNode;

/** Reads a module's descriptor, and gives it what the agent would grant at run time. */
final class ModuleInfo {
  /** Not derived from a class's name, since relocation renames packages and not modules. */
  private static final String RUNTIME = String.join(".", "dev", "coro");

  private ModuleInfo() {}

  /** Returns the descriptor of a module with these classes, or none if it is not a valid one. */
  static Optional<ModuleDescriptor> read(byte[] bytes, Collection<String> classes) {
    Set<String> packages =
        classes.stream()
            .map(name -> RuntimeNames.dotted(RuntimeNames.packageOf(name)))
            .filter(name -> !name.isEmpty())
            .collect(Collectors.toSet());
    try {
      return Optional.of(ModuleDescriptor.read(ByteBuffer.wrap(bytes), () -> packages));
    } catch (InvalidModuleDescriptorException e) {
      return Optional.empty(); // such a jar can still be on the class path
    }
  }

  /** Returns a descriptor that reads the runtime, and opens these packages to it. */
  static byte[] open(byte[] bytes, SortedSet<String> packages) {
    ClassNode node = new ClassNode();
    ClassFiles.reader(bytes).accept(node, 0);
    ModuleNode module = node.module;
    boolean changed = false;
    if (module.requires.stream().noneMatch(required -> required.module.equals(RUNTIME))) {
      module.visitRequire(RUNTIME, 0, null);
      changed = true;
    }
    if ((module.access & Opcodes.ACC_OPEN) == 0) {
      for (String name : packages) {
        changed |= open(module, name);
      }
    }
    if (!changed) {
      return bytes;
    }
    node.version = (node.version & 0xFFFF0000) | ClassFiles.major(bytes);
    ClassWriter writer = new ClassWriter(ClassFiles.reader(bytes), 0);
    node.accept(writer);
    return writer.toByteArray();
  }

  private static boolean open(ModuleNode module, String name) {
    for (ModuleOpenNode opened : module.opens == null ? List.<ModuleOpenNode>of() : module.opens) {
      if (opened.packaze.equals(name)) {
        boolean toAll = opened.modules == null || opened.modules.isEmpty();
        return !toAll && !opened.modules.contains(RUNTIME) && opened.modules.add(RUNTIME);
      }
    }
    module.visitOpen(name, 0, RUNTIME);
    return true;
  }
}
