package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.analysis.Plan;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.ClassSource;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import dev.coro.agent.internal.index.Scan;
import dev.coro.agent.internal.source.ClassPath;
import dev.coro.agent.internal.source.JdkSource;
import dev.coro.agent.internal.source.LoaderSource;
import dev.coro.internal.diagnose.Notes.Note;
import java.io.File;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ResolvedModule;
import java.net.URI;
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

  /** The twins of each class that has been woven. A hot swap must keep them. */
  final Map<String, Set<String>> woven = new ConcurrentHashMap<>();

  /** Why some classes, or their newest code, have no twins. */
  final Map<String, Note> notes = new ConcurrentHashMap<>();

  private final Options options;
  private final Log log;
  private final ClassPath classPath = new ClassPath();

  /** Whether the loader's classes can be listed, and so need not be followed by name. */
  private final boolean listable;

  /**
   * For the loader of {@code java Main.java}, the analysis of the class path, and else null. The
   * two are one program, and none of the class path's classes has loaded before the source's.
   */
  private final @Nullable Analysis libraries;

  /** The hash codes of the module layers that have been read. A layer would hold its loaders. */
  private final Set<Integer> layers = new HashSet<>();

  LoaderState(ClassLoader loader, Analysis parent, Options options, Log log, boolean parallel) {
    this.options = options;
    this.log = log;
    listable = loader instanceof URLClassLoader || loader == applicationLoader();
    libraries =
        loader.getClass().getName().startsWith("com.sun.tools.javac.launcher.") ? parent : null;
    if (loader instanceof URLClassLoader urls) {
      for (URL url : urls.getURLs()) {
        classPath.add(url);
      }
    } else if (listable) {
      addApplicationPaths();
    }
    ClassIndex index = new ClassIndex(parent.index(), List.of(new LoaderSource(loader)));
    plan =
        new Plan(new Analysis(parent, index, !listable), listable, descriptors(ModuleLayer.boot()));
    scan(classPath.sources(), parallel);
  }

  /**
   * Takes in a class that is about to be defined, if it is new: one from a jar that was added
   * later, one that was generated, or one of a loader that cannot list its classes.
   */
  void admit(String name, byte[] bytes, @Nullable URL origin) {
    ClassIndex index = plan.analysis().index();
    if ((listable && plan.analysis().covers(name)) || RuntimeNames.isRuntime(name)) {
      return;
    }
    if (origin != null && libraries == null) {
      synchronized (classPath) { // so that no other class of that jar is woven before it is read
        int known = classPath.sources().size();
        classPath.add(origin);
        scanFrom(known);
      }
    }
    List<ClassInfo> found = new ArrayList<>();
    if (!plan.analysis().covers(name)) {
      found.add(new ClassInfo(bytes, null));
    }
    if (!listable || !found.isEmpty()) {
      found.addAll(index.crawl(bytes, options));
    }
    if (!found.isEmpty()) {
      if (libraries != null) {
        libraries.add(found);
      }
      plan.analysis().add(found);
    }
  }

  /** Takes in all modules of a layer that the program has made, as they may call each other. */
  void admit(ModuleLayer layer) {
    synchronized (classPath) {
      if (libraries == null && layers.add(System.identityHashCode(layer))) {
        int known = classPath.sources().size();
        plan.addModules(descriptors(layer));
        addModulePaths(layer);
        scanFrom(known);
      }
    }
  }

  private void scanFrom(int first) {
    scan(classPath.sources().subList(first, classPath.sources().size()), false);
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

  private void scan(List<ClassSource> sources, boolean parallel) {
    if (!sources.isEmpty()) {
      try {
        List<ClassInfo> classes = Scan.of(sources, options, log, parallel);
        plan.analysis().add(classes);
        log.note(
            "Indexed " + classes.size() + " classes in " + sources.size() + " jars and folders.");
      } finally {
        for (ClassSource source : sources) {
          source.release();
        }
      }
    }
  }

  private void addModulePaths(ModuleLayer layer) {
    for (ResolvedModule module : layer.configuration().modules()) {
      URI location = module.reference().location().orElse(null);
      if (location != null && "file".equals(location.getScheme())) {
        classPath.add(new File(location));
      }
    }
  }

  private void addApplicationPaths() {
    addModulePaths(ModuleLayer.boot());
    String path = System.getProperty("java.class.path", "");
    if (!path.isEmpty() || System.getProperty("jdk.module.main") == null) {
      for (String entry : path.split(File.pathSeparator, -1)) {
        classPath.add(new File(entry.isEmpty() ? "." : entry));
      }
    }
  }

  /**
   * Returns the JDK's own loader of the class path, which a program's system loader has as parent.
   */
  private static ClassLoader applicationLoader() {
    ClassLoader loader = ClassLoader.getSystemClassLoader();
    while (loader.getClass().getClassLoader() != null && loader.getParent() != null) {
      loader = loader.getParent();
    }
    return loader;
  }
}
