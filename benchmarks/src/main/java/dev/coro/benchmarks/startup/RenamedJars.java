package dev.coro.benchmarks.startup;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * Copies a set of jars into other packages, with the references between them, so that an agent
 * cannot skip a copy's classes as ones that it has seen.
 */
final class RenamedJars {
  private final Set<String> classes = new HashSet<>();

  RenamedJars(List<Path> jars) throws IOException {
    for (Path jar : jars) {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        classEntries(zip)
            .forEach(entry -> classes.add(entry.getName().replaceFirst("\\.class$", "")));
      }
    }
  }

  /** Writes the classes of one of the jars under {@code prefix}. The copy appears only whole. */
  void write(Path jar, String prefix, Path copy) throws IOException {
    Remapper remapper =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String name) {
            return classes.contains(name) ? prefix + name : name;
          }
        };
    Path partial = copy.resolveSibling(copy.getFileName() + ".partial");
    try (ZipFile zip = new ZipFile(jar.toFile());
        ZipOutputStream out =
            new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
      for (ZipEntry entry : classEntries(zip)) {
        ClassWriter writer = new ClassWriter(0);
        try (InputStream in = zip.getInputStream(entry)) {
          new ClassReader(in).accept(new ClassRemapper(writer, remapper), 0);
        }
        out.putNextEntry(new ZipEntry(prefix + entry.getName()));
        out.write(writer.toByteArray());
      }
    }
    Files.move(partial, copy, StandardCopyOption.REPLACE_EXISTING);
  }

  private static List<? extends ZipEntry> classEntries(ZipFile zip) {
    return zip.stream()
        .filter(entry -> entry.getName().endsWith(".class"))
        .filter(entry -> !entry.getName().startsWith("META-INF/"))
        .filter(entry -> !entry.getName().equals("module-info.class"))
        .toList();
  }
}
