package dev.coro.agent.internal.ahead;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.archive.Output;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.ClassSource;
import dev.coro.agent.internal.classfile.ConstantPool;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.Scan;
import dev.coro.agent.internal.source.ClassPath;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** What a program depends on: what its manifest names, and then its class path. It is only read. */
final class Libraries implements AutoCloseable {
  private final ClassPath classPath = new ClassPath();
  private final List<ClassSource> sources = new ArrayList<>();
  private final List<ClassInfo> classes;

  /** Reads the libraries. The inputs are none of them, even if they name one. */
  Libraries(List<Path> in, List<Path> entries, Log log) throws IOException {
    Set<Path> inputs = new HashSet<>();
    for (Path input : in) {
      classPath.add(input.toFile());
      inputs.add(input.toRealPath());
    }
    entries.forEach(entry -> classPath.add(entry.toFile()));
    for (ClassSource source : classPath.sources()) {
      if (!inputs.contains(Output.realPath(pathOf(source)))) {
        sources.add(source);
      }
    }
    this.classes = Scan.of(sources, name -> true, log, true);
  }

  /** Returns the path of a library's folder or jar. */
  static Path pathOf(ClassSource source) {
    return Path.of(source.toString());
  }

  List<ClassInfo> classes() {
    return classes;
  }

  List<ModuleDescriptor> modules() {
    List<ModuleDescriptor> modules = new ArrayList<>();
    for (ClassSource source : sources) {
      try {
        byte[] bytes = source.read("module-info");
        if (bytes != null) {
          ModuleInfo.read(bytes, source.list()).ifPresent(modules::add);
        }
      } catch (IOException e) {
        // The scan has warned of it.
      }
    }
    return modules;
  }

  /**
   * Refuses an output that would take the place of a library, or of some of its classes. One that
   * only lies in a folder of the class path, such as {@code .}, loses nothing.
   */
  void requireApartFrom(Path out) throws IOException {
    Path target = Output.realPath(out);
    for (ClassSource source : sources) {
      requireApart(out, target, pathOf(source));
    }
    if (Files.isDirectory(target)) {
      for (ClassInfo info : classes) {
        if (info.source != null && Files.isDirectory(pathOf(info.source))) {
          requireApart(out, target, pathOf(info.source).resolve(info.name + ".class"));
        }
      }
    }
  }

  /** Refuses a class that would need the bootstrap methods, which a linked program lacks. */
  void requireNoneWoven(Predicate<String> visible) throws Refusal {
    for (ClassInfo info : classes) {
      if (info.pool.woven && visible.test(info.name)) {
        throw new Refusal(
            RuntimeNames.dotted(info.name)
                + " in "
                + info.source
                + " is woven, and cannot run beside a linked program. Move it from the class path to IN.");
      }
    }
  }

  /** Names each library with code that may wait. No check follows the coroutines that it starts. */
  void warnOfWaits(Predicate<String> visible, Log log) throws IOException {
    for (ClassInfo info : classes) {
      ClassSource source = info.source;
      if (source != null
          && info.pool.mentionsCoro
          && !RuntimeNames.isOurs(info.name)
          && visible.test(info.name)) {
        byte[] bytes = source.read(info.name);
        if (bytes != null
            && ConstantPool.classes(ClassFiles.reader(bytes)).contains(RuntimeNames.COROUTINES)) {
          log.warn(
              "waits in " + source,
              RuntimeNames.dotted(info.name)
                  + " in "
                  + source
                  + " uses Coroutines, and cannot wait outside the link. Move it from the class path to IN.");
        }
      }
    }
  }

  private static void requireApart(Path out, Path target, Path library) throws IOException {
    Path real = Output.realPath(library);
    if (real.startsWith(target)) {
      throw new Refusal(
          "The output "
              + out
              + (real.equals(target) ? " is" : " holds " + library + ", which is")
              + " on the class path, by --class-path or a manifest's Class-Path, and would be lost."
              + " Choose another output, or delete it if it is an earlier one.");
    }
  }

  @Override
  public void close() {
    classPath.sources().forEach(ClassSource::release);
  }
}
