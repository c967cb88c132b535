package dev.coro.agent.internal.source;

import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassSource;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLConnection;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The classes that a loader serves as resources. It cannot list them, and is not kept alive. */
public final class LoaderSource implements ClassSource {
  private final WeakReference<ClassLoader> loader;

  public LoaderSource(ClassLoader loader) {
    this.loader = new WeakReference<>(loader);
  }

  @Override
  public boolean canList() {
    return false;
  }

  @Override
  public Collection<String> list() {
    return List.of();
  }

  @Override
  public byte @Nullable [] read(String name) throws IOException {
    ClassLoader alive = loader.get();
    InputStream in = alive == null ? null : open(alive, name + ".class");
    return in == null ? null : ClassFiles.read(in, -1);
  }

  /** Keeps out of the JDK's cache of jars, which would go on serving one that has been replaced. */
  private static @Nullable InputStream open(ClassLoader loader, String file) throws IOException {
    // The agent's own loader is never reloaded, and start-up reads the runtime through it.
    URL url = loader == LoaderSource.class.getClassLoader() ? null : loader.getResource(file);
    if (url == null || !url.getProtocol().equals("jar")) {
      return loader.getResourceAsStream(file);
    }
    URLConnection connection = url.openConnection();
    connection.setUseCaches(false);
    return connection.getInputStream();
  }
}
