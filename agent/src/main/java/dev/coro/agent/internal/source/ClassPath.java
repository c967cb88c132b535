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
  private final List<ClassSource> sources = new ArrayList<>();
  private final Set<String> seen = new HashSet<>();

  public List<ClassSource> sources() {
    return sources;
  }

  /** Adds a folder or jar. Like the JVM, it passes over one that does not exist. */
  public void add(File entry) {
    File file = canonical(entry);
    if (!seen.add(file.getPath())) {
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

  public void add(URL url) {
    if (url.getProtocol().equals("file")) {
      add(fileOf(url));
    } else if (url.getProtocol().equals("jar") && seen.add(url.toString())) {
      sources.add(new NestedJarSource(url));
    }
  }

  @SuppressWarnings("deprecation") // the JVM parses these as URLs, which allow more than URIs do
  private void addManifestEntries(File jar, @Nullable String classPath)
      throws MalformedURLException {
    if (classPath != null) {
      for (StringTokenizer entries = new StringTokenizer(classPath); entries.hasMoreTokens(); ) {
        URL url = new URL(jar.toURI().toURL(), entries.nextToken());
        if (url.getProtocol().equals("file")) {
          add(url);
        }
      }
    }
  }

  /** Programs make file URLs both with and without escapes. */
  private static File fileOf(URL url) {
    try {
      return new File(URLDecoder.decode(url.getPath().replace("+", "%2B"), StandardCharsets.UTF_8));
    } catch (IllegalArgumentException e) {
      return new File(url.getPath());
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
