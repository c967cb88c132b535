package dev.coro.agent.internal.cli;

import dev.coro.agent.internal.ahead.Exclusions;
import dev.coro.agent.internal.ahead.Program;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * A step of the build: weaves the runtime inside the agent's jar, so that it works with no agent.
 */
public final class WeaveOwnJar {
  private WeaveOwnJar() {}

  public static void main(String[] arguments) throws IOException {
    Consumer<String> failing =
        warning -> {
          throw new IllegalStateException(warning);
        };
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]))) {
      hideFields(jar.getPath("dev/coro/Behaviour.class"));
    }
    try (Program program =
        Program.open(Path.of(arguments[0]), List.of(), Exclusions.NONE, failing)) {
      program.weaveInPlace();
    }
  }

  /**
   * Kryo's {@code copy} follows a transient field, but not a synthetic one, which Java cannot say.
   */
  private static void hideFields(Path classFile) throws IOException {
    ClassNode node = new ClassNode();
    new ClassReader(Files.readAllBytes(classFile)).accept(node, 0);
    node.fields.forEach(field -> field.access |= Opcodes.ACC_SYNTHETIC);
    ClassWriter writer = new ClassWriter(0);
    node.accept(writer);
    FileTime time = Files.getLastModifiedTime(classFile);
    Files.setLastModifiedTime(Files.write(classFile, writer.toByteArray()), time);
  }
}
