package dev.coro.contract;

import dev.coro.language.Fixtures;
import dev.coro.testing.Jdk;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Classes as a release wove them. They are kept as ASMifier's output, beside the sources that they
 * came from, and must never be made again with a later weaver.
 */
final class StoredClasses {
  private StoredClasses() {}

  /** Returns a folder with the classes of a fixture, below the given one. */
  static Path assemble(String fixture, Path folder) throws Exception {
    Path woven = Jdk.ROOT.resolve("agent/src/test/resources/" + fixture + "/woven");
    Path dumps =
        Jdk.compile(
            folder.resolve("dumps"),
            Fixtures.files(woven, ".java"),
            "-cp",
            Jdk.locationOf(ClassReader.class).toString());
    Path classes = folder.resolve("classes");
    URL[] urls = {dumps.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(urls, StoredClasses.class.getClassLoader())) {
      for (Path dump : Fixtures.files(dumps, ".class")) {
        String name = dump.getFileName().toString().replace(".class", "");
        byte[] bytes = (byte[]) loader.loadClass(name).getMethod("dump").invoke(null);
        Path file = classes.resolve(new ClassReader(bytes).getClassName() + ".class");
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
      }
    }
    return classes;
  }

  /** Returns the members of the runtime's internal classes that they name, sorted. */
  static List<String> internalsUsedBy(Path classes) throws IOException {
    Set<String> used = new TreeSet<>();
    for (Path file : Fixtures.files(classes, ".class")) {
      ClassNode type = new ClassNode();
      new ClassReader(Files.readAllBytes(file)).accept(type, 0);
      type.methods.forEach(method -> method.instructions.forEach(node -> used.add(member(node))));
    }
    used.removeIf(member -> !member.startsWith("dev/coro/internal/"));
    return used.stream().map(member -> member.replace("dev/coro/internal/", "")).toList();
  }

  private static String member(AbstractInsnNode node) {
    if (node instanceof MethodInsnNode call) {
      return call.owner + "." + call.name;
    } else if (node instanceof FieldInsnNode field) {
      return field.owner + "." + field.name;
    } else if (node instanceof InvokeDynamicInsnNode site) {
      return site.bsm.getOwner() + "." + site.bsm.getName();
    }
    return "";
  }
}
