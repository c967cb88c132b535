package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.classfile.ClassSource;
import dev.coro.agent.internal.source.ClassPath;
import java.io.File;
import java.lang.module.ResolvedModule;
import java.net.URI;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The jars and folders of one class loader, as they come to light. For one thread at a time. */
final class LoaderPath {
  private final ClassPath classPath = new ClassPath();

  /** The URLs that have been added, as text: their own {@code equals} looks hosts up. */
  private final Set<String> urls = new HashSet<>();

  private int taken;

  void addUrls(URL[] current) {
    for (URL url : current) {
      if (urls.add(url.toString())) {
        classPath.add(url);
      }
    }
  }

  /** Adds the place that a class says it comes from. */
  void addOrigin(URL origin) {
    classPath.add(origin);
  }

  void addModules(ModuleLayer layer) {
    for (ResolvedModule module : layer.configuration().modules()) {
      URI location = module.reference().location().orElse(null);
      if (location != null && "file".equals(location.getScheme())) {
        classPath.add(new File(location));
      }
    }
  }

  /** Adds the module path and the class path of the launch. */
  void addApplication() {
    addModules(ModuleLayer.boot());
    String path = System.getProperty("java.class.path", "");
    if (!path.isEmpty() || System.getProperty("jdk.module.main") == null) {
      for (String entry : path.split(File.pathSeparator, -1)) {
        classPath.add(new File(entry.isEmpty() ? "." : entry));
      }
    }
  }

  /** Returns the sources that have been added since this was last called. */
  List<ClassSource> takeNew() {
    List<ClassSource> all = classPath.sources();
    List<ClassSource> added = new ArrayList<>(all.subList(taken, all.size()));
    taken = all.size();
    return added;
  }
}
