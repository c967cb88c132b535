package dev.coro.agent.internal.index;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The classes of the running JDK. */
final class JdkSource implements ClassSource {
  private final Map<String, Module> modules = new HashMap<>();

  @Override
  public Collection<String> list() {
    return List.of();
  }

  @Override
  public byte @Nullable [] read(String name) throws IOException {
    Module module = moduleOf(Names.dotted(Names.packageOf(name)));
    InputStream in = module == null ? null : module.getResourceAsStream(name + ".class");
    return in == null ? null : ClassFiles.read(in, -1);
  }

  private synchronized @Nullable Module moduleOf(String packageName) {
    if (modules.isEmpty()) {
      for (Module module : ModuleLayer.boot().modules()) {
        if (ClassIndex.isJdkModule(module.getName())) {
          for (String contained : module.getPackages()) {
            modules.put(contained, module);
          }
        }
      }
    }
    return modules.get(packageName);
  }
}
