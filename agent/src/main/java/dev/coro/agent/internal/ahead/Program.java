package dev.coro.agent.internal.ahead;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.analysis.Plan;
import dev.coro.agent.internal.archive.Archive;
import dev.coro.agent.internal.archive.Copy;
import dev.coro.agent.internal.archive.Output;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import dev.coro.agent.internal.rewrite.Weaver;
import java.io.Closeable;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A folder or jar, analysed together with its class path as the agent would at launch. */
public final class Program implements Closeable {
  private final Archive archive;
  private final Log log;
  final List<ClassEntry> classes;
  final Libraries libraries;
  final Analysis analysis;
  final Reviewer reviewer;

  /** Takes the folders and jars that the archive is read from. */
  Program(Archive archive, List<Path> in, List<Path> classPath, Exclusions exclusions, Log log)
      throws IOException {
    this.archive = archive;
    this.log = log;
    this.classes = ClassEntry.allOf(archive, log);
    this.libraries = new Libraries(in, classPath, log);
    this.analysis = analyse(classes, libraries.classes());
    this.reviewer = new Reviewer(analysis, new Mixins(classes), exclusions);
  }

  /**
   * Reads a program.
   *
   * @param classPath is read, but neither woven nor checked; so is what a jar's manifest names
   * @throws Refusal if the input is missing, corrupt or too large
   */
  public static Program open(
      Path in, List<Path> classPath, Exclusions exclusions, Consumer<String> warnings)
      throws IOException {
    Archive archive = Archive.open(in, warnings);
    try {
      Application.requireUnlinked(archive);
      return new Program(archive, List.of(in), classPath, exclusions, new Log(warnings, false));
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

  /** Has weaving add what saves need, even if no class that is known mentions them. */
  public void assumeSaves() {
    analysis.assumeSaves();
  }

  /** Writes the woven program to a folder or jar. Returns how many classes have changed. */
  public int weaveTo(Path out) throws IOException {
    libraries.requireApartFrom(out);
    Copy woven = weave();
    Output.write(woven, out);
    if (Files.isDirectory(out) && archive.launchScript().length > 0) {
      log.warn(
          "launch script",
          out
              + " is a folder, so it lacks the launch script of "
              + archive.path()
              + ". Write a jar to keep it.");
    }
    return woven.changes().size();
  }

  /** Weaves the input itself, which can then only be closed. Returns as {@link #weaveTo} does. */
  public int weaveInPlace() throws IOException {
    Copy woven = weave();
    Output.overwrite(woven);
    return woven.changes().size();
  }

  /** Returns the waits that will fail, and what is missing for the others to work. */
  public Review review() throws IOException {
    return reviewer.review(classes.stream().map(ClassEntry::info).toList());
  }

  private Copy weave() throws IOException {
    Weaver weaver = new Weaver(new Plan(analysis, false, modules()), log, false);
    Weaving weaving = new Weaving(archive, weaver);
    for (ClassEntry entry : classes) {
      if (mayChange(entry)) {
        weaving.weave(entry);
      }
    }
    boolean bundlesRuntime =
        classes.stream().anyMatch(entry -> RuntimeNames.isRuntime(entry.info().name));
    for (ClassEntry entry : classes) {
      if (entry.isModule() && !bundlesRuntime) {
        weaving.openModule(entry);
      }
    }
    return weaving.result();
  }

  /** A bundled runtime is woven too, unless it came that way. */
  private boolean mayChange(ClassEntry entry) {
    ClassInfo info = entry.info();
    return RuntimeNames.isOurs(info.name)
        ? RuntimeNames.isRuntime(info.name) && !info.pool.woven
        : !entry.isModule() && !reviewer.leavesAlone(info.name) && analysis.concerns(info.pool);
  }

  private List<ModuleDescriptor> modules() throws IOException {
    List<ModuleDescriptor> modules = new ArrayList<>(libraries.modules());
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
    libraries.close();
    archive.close();
  }
}
