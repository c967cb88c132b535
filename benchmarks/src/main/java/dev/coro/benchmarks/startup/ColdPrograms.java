package dev.coro.benchmarks.startup;

import dev.coro.benchmarks.cold.FirstRuns;
import dev.coro.benchmarks.measure.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** Packs the programs of the rows on first use, as javac left their classes. */
final class ColdPrograms {
  static final String PACKAGE = "dev/coro/benchmarks/cold/";
  private static final List<String> STUBS =
      List.of("Coroutine", "Coroutines", "Routine", "Scheduler");

  private final Checkout checkout;

  ColdPrograms(Checkout checkout) {
    this.checkout = checkout;
  }

  /** Writes {@link FirstRuns} with its scripts, which call coro or else the stubs. */
  void scripts(Path jar, boolean stubbed) throws IOException {
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      Map<String, String> names = new HashMap<>();
      for (String stub : stubbed ? STUBS : List.<String>of()) {
        names.put("dev/coro/" + stub, PACKAGE + "stub/" + stub);
        copy("stub/" + stub, Map.of(), out);
      }
      names.put(PACKAGE + "Following", PACKAGE + "Script0");
      copy("Act", names, out);
      copy("FirstRuns", names, out);
      for (int i = 0; i < FirstRuns.SCRIPTS; i++) {
        names.put(PACKAGE + "Script", PACKAGE + "Script" + i);
        names.put(PACKAGE + "Following", PACKAGE + "Script" + (i + 1) % FirstRuns.SCRIPTS);
        copy("Script", names, out);
      }
    }
  }

  /** Writes the arena's scripts and model, with no drawing and no saving. */
  void arena(Path jar) throws IOException {
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
        JarFile demo = new JarFile(checkout.demo().toFile())) {
      copy("ArenaFrames", Map.of(), out);
      for (JarEntry entry : Collections.list(demo.entries())) {
        if (entry.getName().matches("dev/coro/demo/arena/(script|model)/.+")) {
          out.putNextEntry(new JarEntry(entry.getName()));
          demo.getInputStream(entry).transferTo(out);
        }
      }
    }
  }

  private void copy(String name, Map<String, String> names, JarOutputStream out)
      throws IOException {
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(Files.readAllBytes(checkout.classes().resolve(PACKAGE + name + ".class")))
        .accept(new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, names)), 0);
    out.putNextEntry(new JarEntry(names.getOrDefault(PACKAGE + name, PACKAGE + name) + ".class"));
    out.write(writer.toByteArray());
  }
}
