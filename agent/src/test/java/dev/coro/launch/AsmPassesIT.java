package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT_JAR;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** A build copies woven classes, and the runtime's, through ASM. */
class AsmPassesIT extends WovenWorkspace {
  private static final String MAIN =
      """
      public class Main {
        PLAY
        static long sum(long a, Door door) {
          for (int i = 0; i < 2; i++) {
            try { a += 1 + door.open(new Key()); } finally { nextFrame(); }
          }
          return a;
        }
        public static void main(String[] args) {
          play(() -> {
            Key kept = new Key();
            nextFrame();
            System.out.println(sum(kept.teeth, new Door()));
            List.of(1).forEach(n -> waitFrames(n));
          });
        }
      }
      class Key { int teeth = 3; }
      class Door { int open(Key key) { waitFrames(1); return key.teeth; } }
      """;

  private record Pass(int reading, int writing) {}

  @Test
  void allClassesSurviveEachPass() throws Exception {
    Path woven = weave(compile("app", MAIN));
    List<Pass> passes =
        List.of(
            new Pass(0, ClassWriter.COMPUTE_MAXS),
            new Pass(ClassReader.EXPAND_FRAMES | ClassReader.SKIP_DEBUG, ClassWriter.COMPUTE_MAXS),
            new Pass(ClassReader.SKIP_FRAMES, ClassWriter.COMPUTE_FRAMES));
    try (FileSystem jar = FileSystems.newFileSystem(AGENT_JAR);
        URLClassLoader hierarchy = loader(woven, AGENT_JAR)) {
      for (Pass pass : passes) {
        Path out = folder.resolve("pass" + passes.indexOf(pass));
        for (Path in : List.of(woven, jar.getPath("/"))) {
          copy(in, out, reader -> through(pass, reader, hierarchy));
        }
        verifyAll(out);
        assertEquals(List.of("11", "frames 6"), java("-cp", out, "Main").quietLines(), "" + pass);
      }
    }
  }

  @Test
  void aMethodThatIsRenamedAfterWeaving() throws Exception {
    assertContains(
        errorAfterRenaming("Door.open(LKey;)I", "a"),
        "NoSuchMethodError",
        "Door.open(Key)",
        "remap or obfuscate first, and weave its output");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Key", "Door"})
  void aClassThatIsRenamedAfterWeaving(String name) throws Exception {
    assertContains(errorAfterRenaming(name, "a"), "remap or obfuscate first, and weave its output");
  }

  private String errorAfterRenaming(String from, String to) throws Exception {
    Path out = folder.resolve("renamed");
    copy(
        weave(compile("app", MAIN)),
        out,
        reader -> {
          ClassWriter writer = new ClassWriter(0);
          reader.accept(
              new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, Map.of(from, to))), 0);
          return writer;
        });
    return withNoAgent(out).err();
  }

  private static ClassWriter through(Pass pass, ClassReader reader, ClassLoader hierarchy) {
    ClassWriter writer =
        new ClassWriter(pass.writing()) {
          @Override
          protected ClassLoader getClassLoader() {
            return hierarchy;
          }
        };
    reader.accept(writer, pass.reading());
    return writer;
  }

  /** Copies the classes of a program or of the runtime, each to the name that it then has. */
  private static void copy(Path in, Path out, Function<ClassReader, ClassWriter> pass)
      throws IOException {
    for (String file : filesIn(in)) {
      if (file.endsWith(".class") && !file.matches("(dev/coro/agent|org|META-INF)/.*")) {
        byte[] bytes =
            pass.apply(new ClassReader(Files.readAllBytes(in.resolve(file)))).toByteArray();
        Path copy = out.resolve(new ClassReader(bytes).getClassName() + ".class");
        Files.createDirectories(copy.getParent());
        Files.write(copy, bytes);
      }
    }
  }

  private static void verifyAll(Path classes) throws Exception {
    try (URLClassLoader loader = loader(classes)) {
      for (String file : filesIn(classes)) {
        if (!file.endsWith("-info.class")) {
          Class.forName(file.replace(".class", "").replace('/', '.'), true, loader);
        }
      }
    }
  }

  private static URLClassLoader loader(Path... entries) throws IOException {
    URL[] urls = new URL[entries.length];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = entries[i].toUri().toURL();
    }
    return new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
  }
}
