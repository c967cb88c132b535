package dev.coro.launch;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/**
 * The runtime looks for libGDX, Mixin and Mockito. A loader may answer with any exception, as that
 * of a plugin does whose jar has been closed.
 */
class RefusingLoaderIT extends WovenWorkspace {
  private static final String HOST =
      """
      import java.net.*; import java.nio.file.*;
      public class Main {
        public static void main(String[] arguments) throws Exception {
          ClassLoader loader = new URLClassLoader(new URL[] {Path.of("plugin-woven").toUri().toURL()}) {
            @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
              if (!name.startsWith("Plugin")) throw new IllegalStateException("refused " + name);
              return super.findClass(name);
            }
          };
          ((Runnable) loader.loadClass("Plugin").getConstructor().newInstance()).run();
        }
      }
      """;

  private static final String PLUGIN =
      """
      public class Plugin implements Runnable {
        PLAY
        void walk() { for (int frames : List.of(1, 2)) waitFrames(frames); }
        public void run() { play(() -> walk()); }
      }
      """;

  @Test
  void aLoopWaitsAllTheSame() throws Exception {
    weave(compile("plugin", PLUGIN));
    Path host = compile("host", HOST);
    assertPrinted(withNoAgent(host), "frames 3");
  }
}
