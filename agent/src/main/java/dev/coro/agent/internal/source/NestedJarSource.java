package dev.coro.agent.internal.source;

import dev.coro.agent.internal.classfile.ClassSource;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/** The classes behind a {@code jar:} URL, such as a jar or folder inside a Spring Boot jar. */
final class NestedJarSource implements ClassSource {
  private final URL url;

  /** Belongs to the URL handler's cache, so it is not ours to close. */
  private @Nullable JarFile jar;

  private String folder = "";

  NestedJarSource(URL url) {
    this.url = url;
  }

  @Override
  public synchronized Collection<String> list() throws IOException {
    if (!(url.openConnection() instanceof JarURLConnection connection)) {
      return List.of();
    }
    jar = connection.getJarFile();
    folder = Objects.requireNonNullElse(connection.getEntryName(), "");
    return JarSource.classesOf(jar, folder);
  }

  @Override
  public synchronized byte @Nullable [] read(String name) throws IOException {
    return jar == null ? null : JarSource.readFrom(jar, folder + name + ".class");
  }

  @Override
  public String toString() {
    return url.toString();
  }
}
