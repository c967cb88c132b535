package dev.coro.agent.internal.source;

import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassSource;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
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
  public Collection<String> list() {
    return List.of();
  }

  @Override
  public byte @Nullable [] read(String name) throws IOException {
    ClassLoader alive = loader.get();
    InputStream in = alive == null ? null : alive.getResourceAsStream(name + ".class");
    return in == null ? null : ClassFiles.read(in, -1);
  }
}
