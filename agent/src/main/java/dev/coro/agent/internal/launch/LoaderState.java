package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.analysis.BlindSpots;
import dev.coro.agent.internal.analysis.Plan;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.ClassSource;
import dev.coro.agent.internal.classfile.ConstantPool;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import dev.coro.agent.internal.index.Scan;
import dev.coro.agent.internal.rewrite.model.Additions;
import dev.coro.agent.internal.source.JdkSource;
import dev.coro.agent.internal.source.LoaderSource;
import dev.coro.internal.diagnose.Notes.Note;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ResolvedModule;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the agent knows about one class loader. It does not keep the loader alive. */
final class LoaderState {
  final Plan plan;
  final Prepared prepared;

  /** The twins of each class that has been woven. A hot swap must keep them. */
  final Map<String, Set<String>> woven = new ConcurrentHashMap<>();

  /** What a class has been given beyond its twins, and the text in its table. */
  record Table(Additions additions, String description) {}

  /** The table of each class that has one. A hot swap must keep it, and hands on the old text. */
  final Map<String, Table> tables = new ConcurrentHashMap<>();

  /** Why some classes, or their newest code, have no twins. */
  final Map<String, Note> notes = new ConcurrentHashMap<>();

  /** The classes that the JVM has shown to the agent. */
  final Set<String> shown = ConcurrentHashMap.newKeySet();

  /** The classes that were not known, or had other code, when the loader was first read. */
  private final Set<String> late = ConcurrentHashMap.newKeySet();

  private final Options options;
  private final Log log;
  private final Analysis analysis;

  /** Its lock is held while sources are read, so that none of their classes is woven before. */
  private final LoaderPath path = new LoaderPath();

  /** Whether the loader's classes can be listed, and so need not be followed by name. */
  private final boolean listable;

  /** Null if the loader and its parents are the JDK's own, and have just what they list. */
  private final @Nullable BlindSpots blindSpots;

  /**
   * For the loader of {@code java Main.java}, the analysis of the class path, and else null. The
   * two are one program, and none of the class path's classes has loaded before the source's.
   */
  private final @Nullable Analysis libraries;

  /** The hash codes of the module layers that have been read. A layer would hold its loaders. */
  private final Set<Integer> layers = new HashSet<>();

  /** How many URLs the loader had when they were last read to the end. */
  private volatile int urlsRead;

  LoaderState(ClassLoader loader, Analysis parent, Options options, Log log, boolean parallel) {
    this.options = options;
    this.log = log;
    listable = LoaderKinds.isListable(loader);
    libraries = LoaderKinds.isSourceLauncher(loader) ? parent : null;
    // A class that the program's code loads to answer us would pass unwoven, so ask only in need.
    boolean asked = !listable || !LoaderKinds.isCustom(loader);
    ClassIndex index =
        new ClassIndex(parent.index(), asked ? List.of(new LoaderSource(loader)) : List.of());
    boolean complete = listable && !LoaderKinds.isOrHasCustomParent(loader);
    blindSpots = complete || libraries != null ? null : new BlindSpots(index, options);
    analysis = new Analysis(parent, index, !listable);
    plan = new Plan(analysis, complete, descriptors(ModuleLayer.boot()));
    if (options.saves()) {
      analysis.assumeSaves();
    }
    if (loader instanceof URLClassLoader urls) {
      path.addUrls(urls.getURLs());
    } else if (listable) {
      path.addApplication();
    }
    List<ClassInfo> classes = scan(parallel);
    // The others' parents may change, and a thread would keep them alive or call their code.
    boolean isMain =
        parallel && complete && loader.getParent() == ClassLoader.getPlatformClassLoader();
    prepared = new Prepared(plan, isMain ? classes : List.of(), shown);
  }

  /** Takes in the URLs that the loader has gained. */
  void admit(URL[] urls) {
    if (urls.length != urlsRead) {
      synchronized (path) {
        path.addUrls(urls);
        scanLate();
        urlsRead = urls.length;
      }
    }
  }

  /** Takes in all modules of a layer that the program has made, as they may call each other. */
  void admit(ModuleLayer layer) {
    synchronized (path) {
      if (libraries == null && layers.add(System.identityHashCode(layer))) {
        plan.addModules(descriptors(layer));
        path.addModules(layer);
        scan(false);
      }
    }
  }

  /**
   * Takes in a class that is about to be defined, if it is new: one from a jar that was added
   * later, one that was generated or changed, or one of a loader that cannot list its classes.
   */
  void admit(String name, byte[] bytes, ConstantPool pool, @Nullable URL origin) {
    if (RuntimeNames.isRuntime(name)) {
      return;
    }
    if (!(listable && analysis.covers(name)) && origin != null && libraries == null) {
      synchronized (path) {
        path.addOrigin(origin);
        scanLate();
      }
    }
    ClassIndex index = analysis.index();
    ClassInfo indexed = analysis.covers(name) ? index.added(name) : null;
    List<ClassInfo> found = new ArrayList<>();
    if (indexed == null) {
      found.add(new ClassInfo(bytes, null));
    } else if (analysis.concerns(pool) && !indexed.matches(bytes, pool)) {
      analysis.remove(indexed);
      found.add(indexed.changedTo(bytes));
    }
    if (!listable || !found.isEmpty()) {
      found.addAll(index.crawl(ConstantPool.classes(ClassFiles.reader(bytes)), options));
    }
    if (!found.isEmpty()) {
      if (libraries != null) {
        libraries.add(found);
      }
      analysis.add(found, blindSpots);
      noteLate(found);
    }
    ClassInfo defined = index.added(name);
    if (defined != null && !defined.isListed()) {
      analysis.settle(defined);
    }
  }

  /** Returns whether a class was not known, or had other code, when the loader was first read. */
  boolean isLate(String name) {
    return late.contains(name);
  }

  private static List<ModuleDescriptor> descriptors(ModuleLayer layer) {
    List<ModuleDescriptor> modules = new ArrayList<>();
    for (ResolvedModule module : layer.configuration().modules()) {
      if (!JdkSource.isJdkModule(module.name())) {
        modules.add(module.reference().descriptor());
      }
    }
    return modules;
  }

  private void scanLate() {
    noteLate(scan(false));
  }

  private void noteLate(List<ClassInfo> classes) {
    for (ClassInfo info : classes) {
      late.add(info.name);
    }
  }

  /** Reads the sources that are new, and returns their classes. */
  private List<ClassInfo> scan(boolean parallel) {
    List<ClassSource> sources = path.takeNew();
    if (sources.isEmpty()) {
      return List.of();
    }
    try {
      List<ClassInfo> classes = Scan.of(sources, options, log, parallel);
      analysis.add(classes, blindSpots);
      log.note(
          "Indexed " + classes.size() + " classes in " + sources.size() + " jars and folders.");
      return classes;
    } finally {
      for (ClassSource source : sources) {
        source.release();
      }
    }
  }
}
