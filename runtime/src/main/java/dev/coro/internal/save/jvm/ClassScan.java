package dev.coro.internal.save.jvm;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Finds the classes of a package that could hold constants, in the directories and jars of a class
 * loader. No class is loaded. Each package is searched once for each loader.
 */
final class ClassScan {
  private static final int STATIC_FINAL = Modifier.STATIC | Modifier.FINAL;
  private static final int SYNTHETIC_OR_ENUM = 0x1000 | 0x4000;

  /** Holds only names, so that it keeps no loader alive. */
  private static final Map<ClassLoader, Map<String, List<String>>> FOUND = new WeakHashMap<>();

  private ClassScan() {}

  /** The names of such classes in or below a package, or in or nested in a class. */
  static synchronized List<String> holdersIn(ClassLoader loader, String packageOrClass) {
    return FOUND
        .computeIfAbsent(loader, unused -> new HashMap<>())
        .computeIfAbsent(packageOrClass, unused -> scan(loader, packageOrClass));
  }

  private static List<String> scan(ClassLoader loader, String packageOrClass) {
    String path = packageOrClass.replace('.', '/');
    Set<String> files = new TreeSet<>();
    try {
      for (Path root : roots(loader, path)) {
        if (Files.isDirectory(root)) {
          listDirectory(root, path, files);
        } else if (Files.isRegularFile(root)) {
          listJar(root, path, files);
        }
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("cannot search " + packageOrClass + " for constants", e);
    }
    return files.stream()
        .map(file -> file.substring(0, file.length() - ".class".length()).replace('/', '.'))
        .filter(name -> mayHoldConstants(ClassBytes.find(loader, name)))
        .toList();
  }

  /**
   * A jar need not list its directories, so the class path is searched as well as the resources.
   */
  private static Set<Path> roots(ClassLoader loader, String path)
      throws IOException, URISyntaxException {
    Set<Path> roots = new LinkedHashSet<>();
    for (String resource : List.of(path, path + ".class")) {
      for (URL url : Collections.list(loader.getResources(resource))) {
        if (url.getProtocol().equals("file")) {
          Path root = pathOf(url);
          for (int i = Path.of(resource).getNameCount(); i > 0; i--) {
            root = root.resolve("..");
          }
          roots.add(root.normalize());
        } else if (url.openConnection() instanceof JarURLConnection jar
            && jar.getJarFileURL().getProtocol().equals("file")) {
          roots.add(pathOf(jar.getJarFileURL()));
        }
      }
    }
    for (ClassLoader at = loader; at != null; at = at.getParent()) {
      if (at instanceof URLClassLoader listed) {
        for (URL url : listed.getURLs()) {
          if (url.getProtocol().equals("file")) {
            roots.add(pathOf(url));
          }
        }
      }
    }
    for (String entry : System.getProperty("java.class.path", "").split(File.pathSeparator, -1)) {
      roots.add(Path.of(entry).toAbsolutePath());
    }
    return roots;
  }

  private static Path pathOf(URL url) throws URISyntaxException {
    // The deprecated File.toURL leaves spaces as they are.
    return Path.of(new java.net.URI(url.toString().replace(" ", "%20")));
  }

  private static void listDirectory(Path root, String path, Set<String> files) throws IOException {
    Path start = root.resolve(path);
    boolean isPackage = Files.isDirectory(start);
    Path directory = isPackage ? start : start.getParent();
    if (directory != null && Files.isDirectory(directory)) {
      try (Stream<Path> found = isPackage ? Files.walk(directory) : Files.list(directory)) {
        found
            .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
            .filter(file -> isClassIn(file, path))
            .forEach(files::add);
      }
    }
  }

  private static void listJar(Path jar, String path, Set<String> files) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      zip.stream().map(ZipEntry::getName).filter(file -> isClassIn(file, path)).forEach(files::add);
    } catch (java.util.zip.ZipException notAJar) {
      // A class loader passes over such an entry too.
    }
  }

  private static boolean isClassIn(String file, String path) {
    return file.endsWith(".class")
        && file.startsWith(path)
        && "/$.".indexOf(file.charAt(Math.min(path.length(), file.length() - 1))) >= 0;
  }

  private static boolean mayHoldConstants(@Nullable ClassBytes file) {
    return file != null
        && file.fields.stream()
            .anyMatch(
                field ->
                    (field.access() & (STATIC_FINAL | SYNTHETIC_OR_ENUM)) == STATIC_FINAL
                        && field.descriptor().length() > 1
                        && !field.descriptor().equals("Ljava/lang/String;"));
  }
}
