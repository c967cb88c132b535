package dev.coro.agent.internal.source;

import dev.coro.agent.internal.classfile.ClassSource;
import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Collects the sources of a class path in order, following manifests as the JVM does. */
public final class ClassPath {
  private static final String FILE = "file:";
  private static final String JAR_END = "!/";

  private final List<ClassSource> sources = new ArrayList<>();
  private final Set<String> seen = new HashSet<>();

  public List<ClassSource> sources() {
    return sources;
  }

  /** Adds a folder or jar. Like the JVM, it passes over one that does not exist. */
  public void add(File entry) {
    addAsSpelt(canonical(entry));
  }

  /** Adds what a {@code URLClassLoader} would read for a URL, as far as that can be listed. */
  public void add(URL url) {
    if (url.getProtocol().equals("file")) {
      addAsSpelt(fileOf(url.getPath()));
    } else if (url.getProtocol().equals("jar")) {
      addInsideJar(url);
    }
  }

  /** A manifest's entries are relative to the jar's path as it is given, even if that is a link. */
  private void addAsSpelt(File file) {
    if (!file.exists() || !seen.add(canonical(file).getPath())) {
      return;
    }
    if (file.isDirectory()) {
      sources.add(new FolderSource(file));
    } else if (file.isFile()) {
      JarSource jar = new JarSource(file);
      sources.add(jar);
      try {
        addManifestEntries(file, jar.classPath());
      } catch (IOException e) {
        jar.release(); // it is reported when it is listed
      }
    }
  }

  /** A plain file is opened anew, since the URL handler's cache outlives a jar that is replaced. */
  private void addInsideJar(URL url) {
    String path = url.getPath();
    int end = path.indexOf(JAR_END);
    if (!path.startsWith(FILE) || end < 0 || end != path.lastIndexOf(JAR_END)) {
      if (seen.add(url.toString())) {
        sources.add(new NestedJarSource(url));
      }
      return;
    }
    File jar = fileOf(path.substring(FILE.length(), end));
    String folder = decode(path.substring(end + JAR_END.length()));
    if (folder.isEmpty()) {
      addAsSpelt(jar);
    } else if (jar.isFile() && seen.add(url.toString())) {
      sources.add(new JarSource(jar, folder));
    }
  }

  @SuppressWarnings("deprecation") // the JVM parses these as URLs, which allow more than URIs do
  private void addManifestEntries(File jar, @Nullable String classPath)
      throws MalformedURLException {
    StringTokenizer entries = new StringTokenizer(classPath == null ? "" : classPath);
    while (entries.hasMoreTokens()) {
      URL url = new URL(jar.toURI().toURL(), entries.nextToken());
      if (url.getProtocol().equals("file")) {
        add(url);
      }
    }
  }

  private static File fileOf(String urlPath) {
    return new File(decode(urlPath));
  }

  /** Programs make file URLs both with and without escapes. */
  private static String decode(String urlPath) {
    try {
      return URLDecoder.decode(urlPath.replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException e) {
      return urlPath;
    }
  }

  private static File canonical(File file) {
    try {
      return file.getCanonicalFile();
    } catch (IOException e) {
      return file.getAbsoluteFile();
    }
  }
}
