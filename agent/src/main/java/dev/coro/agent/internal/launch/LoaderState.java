package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.analysis.Plan;
import dev.coro.agent.internal.index.ClassIndex;
import dev.coro.agent.internal.index.ClassInfo;
import dev.coro.agent.internal.index.ClassPath;
import dev.coro.agent.internal.index.ClassSource;
import dev.coro.agent.internal.index.LoaderSource;
import dev.coro.agent.internal.index.Log;
import dev.coro.agent.internal.index.Names;
import dev.coro.agent.internal.index.Scan;
import dev.coro.internal.diagnose.Notes.Note;
import java.io.File;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ResolvedModule;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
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

  LoaderState(ClassLoader loader, Analysis parent, Options options, Log log, boolean parallel) {
    this.options = options;
    this.log = log;
    List<ModuleDescriptor> modules = new ArrayList<>();
    for (ResolvedModule module : ModuleLayer.boot().configuration().modules()) {
      if (!ClassIndex.isJdkModule(module.name())) {
        modules.add(module.reference().descriptor());
      }
    }
    listable = loader instanceof URLClassLoader || loader == applicationLoader();
    if (loader instanceof URLClassLoader urls) {
      for (URL url : urls.getURLs()) {
        classPath.add(url);
      }
    } else if (listable) {
      addApplicationPaths();
    }
    ClassIndex index = new ClassIndex(parent.index(), List.of(new LoaderSource(loader)));
    plan = new Plan(new Analysis(parent, index, !listable), listable, modules);
    scan(classPath.sources(), parallel);
  }

  /**
   * Takes in a class that is about to be defined, if it is new: one from a jar that was added
   * later, one that was generated, or one of a loader that cannot list its classes.
   */
  void admit(String name, byte[] bytes, @Nullable URL origin) {
    ClassIndex index = plan.analysis().index();
    if (index.lists(name) || Names.isRuntime(name)) {
      return;
    }
    if (origin != null) {
      synchronized (classPath) { // so that no other class of that jar is woven before it is read
        int known = classPath.sources().size();
        classPath.add(origin);
        scan(classPath.sources().subList(known, classPath.sources().size()), false);
      }
    }
    if (!index.lists(name)) {
      List<ClassInfo> found = new ArrayList<>(List.of(new ClassInfo(bytes, null)));
      found.addAll(index.crawl(bytes, options));
      plan.analysis().add(found);
    }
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

  private void addApplicationPaths() {
    for (ResolvedModule module : ModuleLayer.boot().configuration().modules()) {
      URI location = module.reference().location().orElse(null);
      if (location != null && "file".equals(location.getScheme())) {
        classPath.add(new File(location));
      }
    }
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
