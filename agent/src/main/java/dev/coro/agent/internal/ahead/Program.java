package dev.coro.agent.internal.ahead;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.analysis.Plan;
import dev.coro.agent.internal.archive.Archive;
import dev.coro.agent.internal.archive.Copy;
import dev.coro.agent.internal.archive.Output;
import dev.coro.agent.internal.check.Checker;
import dev.coro.agent.internal.check.Finding;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.ClassSource;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import dev.coro.agent.internal.index.Scan;
import dev.coro.agent.internal.rewrite.Weaver;
import dev.coro.agent.internal.source.ClassPath;
import java.io.Closeable;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder or jar, analysed together with its class path as the agent would at launch. */
public final class Program implements Closeable {
  private static final Pattern SIGNATURE = Pattern.compile("(?i)META-INF/[^/]+\\.SF");

  private final Archive archive;
  private final Log log;
  private final ClassPath classPath = new ClassPath();
  private final List<ClassEntry> classes;
  private final Analysis analysis;

  private Program(Archive archive, List<Path> libraries, Log log) throws IOException {
    this.archive = archive;
    this.log = log;
    this.classes = ClassEntry.allOf(archive, log);
    libraries.forEach(library -> classPath.add(library.toFile()));
    this.analysis = analyse(classes, Scan.of(classPath.sources(), name -> true, log, true));
  }

  /**
   * Reads a program.
   *
   * @param classPath is read, but neither woven nor checked
   * @throws Refusal if the input is missing, corrupt or too large
   */
  public static Program open(Path in, List<Path> classPath, Consumer<String> warnings)
      throws IOException {
    Archive archive = Archive.open(in, warnings);
    try {
      return new Program(archive, classPath, new Log(warnings, false));
    } catch (IOException | RuntimeException e) {
      archive.close();
      throw e;
    }
  }

  /**
   * Each release of a multi-release jar is a layer over the one before, so that what waits on any
   * JVM counts as waiting, whichever one runs the weaver.
   */
  private static Analysis analyse(List<ClassEntry> classes, List<ClassInfo> libraries) {
    SortedSet<Integer> releases = new TreeSet<>(Set.of(0));
    classes.forEach(entry -> releases.add(entry.release()));
    Analysis layer = Analysis.root();
    for (int release : releases) {
      Map<String, ClassInfo> visible = new TreeMap<>();
      for (ClassEntry entry : classes) {
        if (entry.release() <= release
            && !entry.isModule()
            && !RuntimeNames.isOurs(entry.info().name)) {
          visible.put(entry.info().name, entry.info());
        }
      }
      layer = new Analysis(layer, new ClassIndex(layer.index(), List.of()), false);
      layer.add(Stream.concat(visible.values().stream(), libraries.stream()).toList());
    }
    return layer;
  }

  /** Writes the woven program to a folder or jar. Returns how many classes have changed. */
  public int weaveTo(Path out) throws IOException {
    Copy woven = weave();
    Output.write(woven, out);
    return woven.changes().size();
  }

  /** Weaves the input itself, which can then only be closed. Returns as {@link #weaveTo} does. */
  public int weaveInPlace() throws IOException {
    Copy woven = weave();
    Output.overwrite(woven);
    return woven.changes().size();
  }

  /** Returns the waits that are certain to fail, by file and line. */
  public List<Finding> check() throws IOException {
    Map<ClassInfo, String> entries = new LinkedHashMap<>();
    classes.forEach(entry -> entries.put(entry.info(), entry.name()));
    return Checker.check(
        analysis,
        entries.keySet(),
        info -> {
          String entry = entries.get(info);
          return entry != null
              ? archive.read(entry)
              : info.source == null ? null : info.source.read(info.name);
        });
  }

  private Copy weave() throws IOException {
    for (String name : archive.names()) {
      if (SIGNATURE.matcher(name).matches()) {
        throw new Refusal(
            archive.path()
                + " is signed ("
                + name
                + "), and weaving would break the signature. Weave it unsigned, then sign it.");
      }
    }
    Weaver weaver = new Weaver(new Plan(analysis, false, modules()), log, false);
    Map<String, byte[]> changes = new TreeMap<>();
    SortedSet<String> packages = new TreeSet<>();
    for (ClassEntry entry : classes) {
      if (mayChange(entry) && weave(weaver, entry.name(), changes)) {
        packages.add(RuntimeNames.packageOf(entry.info().name));
      }
    }
    boolean bundlesRuntime =
        classes.stream().anyMatch(entry -> RuntimeNames.isRuntime(entry.info().name));
    for (ClassEntry entry : classes) {
      if (entry.isModule() && !packages.isEmpty() && !bundlesRuntime) {
        byte[] bytes = archive.read(entry.name());
        record(changes, entry.name(), bytes, ModuleInfo.open(bytes, packages));
      }
    }
    return new Copy(archive, changes);
  }

  /** A bundled runtime is woven too, unless it came that way. */
  private boolean mayChange(ClassEntry entry) {
    ClassInfo info = entry.info();
    return RuntimeNames.isOurs(info.name)
        ? RuntimeNames.isRuntime(info.name) && !info.pool.woven
        : !entry.isModule() && analysis.concerns(info.pool);
  }

  /** Returns whether the class is now a woven one. */
  private boolean weave(Weaver weaver, String name, Map<String, byte[]> changes)
      throws IOException {
    byte[] bytes = archive.read(name);
    try {
      Weaver.Woven woven = weaver.weave(bytes);
      if (woven != null) {
        record(changes, name, bytes, woven.bytes());
      }
      return woven != null;
    } catch (RuntimeException | StackOverflowError e) {
      throw new Refusal(
          name
              + " in "
              + archive.path()
              + " cannot be woven ("
              + ClassFiles.explain(bytes, e)
              + "). Compile it again, or move it from the input to the class path.",
          e);
    }
  }

  private static void record(Map<String, byte[]> changes, String name, byte[] old, byte[] now) {
    if (!Arrays.equals(old, now)) {
      changes.put(name, now);
    }
  }

  private List<ModuleDescriptor> modules() throws IOException {
    List<ModuleDescriptor> modules = new ArrayList<>();
    for (ClassSource source : classPath.sources()) {
      try {
        byte[] bytes = source.read("module-info");
        if (bytes != null) {
          ModuleInfo.read(bytes, source.list()).ifPresent(modules::add);
        }
      } catch (IOException e) {
        // The scan has warned of it.
      }
    }
    List<String> own = classes.stream().map(entry -> entry.info().name).toList();
    for (ClassEntry entry : classes) {
      if (entry.isModule()) {
        ModuleInfo.read(archive.read(entry.name()), own).ifPresent(modules::add);
      }
    }
    return modules;
  }

  @Override
  public void close() throws IOException {
    classPath.sources().forEach(ClassSource::release);
    archive.close();
  }
}
