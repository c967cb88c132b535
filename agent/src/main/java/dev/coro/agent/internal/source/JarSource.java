package dev.coro.agent.internal.source;

import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassSource;
import java.io.File;
import java.io.IOException;
import java.util.Collection;
import java.util.Enumeration;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The classes of a jar. Of a multi-release jar, it serves those that this JVM would load. */
public final class JarSource implements ClassSource {
  private static final String VERSIONS = "META-INF/versions/";

  private final File file;
  private final String folder;
  private @Nullable JarFile open;

  public JarSource(File file) {
    this(file, "");
  }

  /** Serves the classes below a folder of a jar, whose name ends with a slash. */
  JarSource(File file, String folder) {
    this.file = file;
    this.folder = folder;
  }

  /** Returns the value of the manifest's {@code Class-Path}, if there is one. */
  synchronized @Nullable String classPath() throws IOException {
    Manifest manifest = opened().getManifest();
    return manifest == null
        ? null
        : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
  }

  @Override
  public synchronized Collection<String> list() throws IOException {
    return classesOf(opened(), folder);
  }

  /** Lists the classes below a folder of a jar. */
  static Collection<String> classesOf(JarFile jar, String folder) {
    Set<String> names = new LinkedHashSet<>();
    for (Enumeration<JarEntry> entries = jar.entries(); entries.hasMoreElements(); ) {
      String entry = entries.nextElement().getName();
      if (entry.endsWith(".class") && entry.startsWith(folder)) {
        int start =
            entry.startsWith(VERSIONS)
                ? entry.indexOf('/', VERSIONS.length()) + 1
                : folder.length();
        String name = entry.substring(start, entry.length() - ".class".length());
        if (!name.startsWith("META-INF/")
            && !name.startsWith("BOOT-INF/")
            && !name.startsWith("WEB-INF/")) {
          names.add(name);
        }
      }
    }
    return names;
  }

  @Override
  public synchronized byte @Nullable [] read(String name) throws IOException {
    boolean wasOpen = open != null;
    try {
      return readFrom(opened(), folder + name + ".class");
    } finally {
      if (!wasOpen) {
        release();
      }
    }
  }

  static byte @Nullable [] readFrom(JarFile jar, String entryName) throws IOException {
    JarEntry entry = jar.getJarEntry(entryName);
    return entry == null ? null : ClassFiles.read(jar.getInputStream(entry), entry.getSize());
  }

  @Override
  public synchronized void release() {
    JarFile jar = open;
    open = null;
    try {
      if (jar != null) {
        jar.close();
      }
    } catch (IOException e) {
      // It was only read.
    }
  }

  private JarFile opened() throws IOException {
    if (open == null) {
      open = new JarFile(file, false, ZipFile.OPEN_READ, JarFile.runtimeVersion());
    }
    return open;
  }

  @Override
  public String toString() {
    return file.getPath();
  }
}
