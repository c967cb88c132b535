package dev.coro.agent.internal.source;

import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassSource;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The classes of the running JDK. */
public final class JdkSource implements ClassSource {
  private final Map<String, Module> modules = new HashMap<>();

  public static boolean isJdkModule(@Nullable String name) {
    return name != null && (name.startsWith("java.") || name.startsWith("jdk."));
  }

  @Override
  public boolean isJdk() {
    return true;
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
    Module module = moduleOf(RuntimeNames.dotted(RuntimeNames.packageOf(name)));
    InputStream in = module == null ? null : module.getResourceAsStream(name + ".class");
    return in == null ? null : ClassFiles.read(in, -1);
  }

  private synchronized @Nullable Module moduleOf(String packageName) {
    if (modules.isEmpty()) {
      for (Module module : ModuleLayer.boot().modules()) {
        if (isJdkModule(module.getName())) {
          for (String contained : module.getPackages()) {
            modules.put(contained, module);
          }
        }
      }
    }
    return modules.get(packageName);
  }
}
