package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.contract.RuntimeNames;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * Notices an agent that starts after coro's and can retransform. The JVM runs its transformers
 * last, so that coro cannot see what they change.
 */
final class LaterAgents {
  /** Mockito is provided for, and a debugger's agent patches no method of the program. */
  private static final List<String> HARMLESS =
      List.of("org/mockito/", "net/bytebuddy/agent/", "com/intellij/");

  /** The thread that starts the agents, until it has started them all. */
  private volatile @Nullable Thread starting = Thread.currentThread();

  private @Nullable Set<String> retransformers;
  private volatile @Nullable String found;

  /** Returns the main class of such an agent, if there is one. */
  @Nullable String found() {
    return found;
  }

  /** Looks at a class that is being loaded, which may be an agent's main class. */
  void notice(String name) {
    if (starting != Thread.currentThread() || RuntimeNames.isOurs(name)) {
      return;
    }
    if (!isStartingAnAgent()) {
      starting = null;
    } else if (!isHarmless(name) && retransformers().contains(RuntimeNames.dotted(name))) {
      found = RuntimeNames.dotted(name);
      starting = null;
    }
  }

  private static boolean isStartingAnAgent() {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (frame.getMethodName().equals("loadClassAndCallPremain")) {
        return true;
      }
    }
    return false;
  }

  private static boolean isHarmless(String name) {
    for (String prefix : HARMLESS) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the agents' main classes whose manifests let them retransform. */
  private Set<String> retransformers() {
    if (retransformers == null) {
      retransformers = new HashSet<>();
      try {
        for (URL url : Collections.list(ClassLoader.getSystemResources("META-INF/MANIFEST.MF"))) {
          Attributes manifest = read(url);
          if (Boolean.parseBoolean(manifest.getValue("Can-Retransform-Classes"))) {
            retransformers.add(manifest.getValue("Premain-Class"));
          }
        }
      } catch (IOException e) {
        // The scan of the class path has warned of that jar.
      }
    }
    return retransformers;
  }

  private static Attributes read(URL manifest) throws IOException {
    URLConnection connection = manifest.openConnection();
    connection.setUseCaches(false);
    try (InputStream in = connection.getInputStream()) {
      return new Manifest(in).getMainAttributes();
    }
  }
}
