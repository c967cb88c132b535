package dev.coro.language;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.analysis.Plan;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.index.ClassIndex;
import dev.coro.agent.internal.rewrite.Weaver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Drives the weaver with no agent. Classes are kept by their internal names. */
final class Weaving {
  private static final Analysis ROOT = Analysis.root();

  private Weaving() {}

  /** Returns a weaver that has analysed these classes. */
  static Weaver of(Collection<byte[]> classes, Consumer<String> warnings) {
    return of(classes, warnings, false);
  }

  static Weaver of(Collection<byte[]> classes, Consumer<String> warnings, boolean saves) {
    Analysis analysis = new Analysis(ROOT, new ClassIndex(ROOT.index(), List.of()), false);
    analysis.add(classes.stream().map(bytes -> new ClassInfo(bytes, null)).toList());
    if (saves) {
      analysis.assumeSaves();
    }
    return new Weaver(new Plan(analysis, false, List.of()), new Log(warnings, false), false);
  }

  /** Returns a weaver for which every call may wait, unless it goes to the JDK. */
  static Weaver ofEveryCall(Consumer<String> warnings) {
    Analysis analysis = new Analysis(ROOT, new ClassIndex(ROOT.index(), List.of()), true);
    return new Weaver(new Plan(analysis, false, List.of()), new Log(warnings, false), false);
  }

  static Map<String, byte[]> read(Path folder) throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    for (Path file : Fixtures.files(folder, ".class")) {
      String name = folder.relativize(file).toString().replace('\\', '/');
      if (!name.startsWith("META-INF/") && !name.endsWith("-info.class")) {
        classes.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file));
      }
    }
    return classes;
  }

  static byte[] withVersion(byte[] bytes, int major) {
    byte[] changed = bytes.clone();
    changed[7] = (byte) major;
    return changed;
  }

  /** Returns a loader of these classes, which verifies each when its methods are asked for. */
  static ClassLoader loader(Map<String, byte[]> classes) {
    return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith("dev.coro.")) {
          return Class.forName(name);
        }
        byte[] bytes = classes.get(name.replace('.', '/'));
        if (bytes == null) {
          throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
      }
    };
  }
}
