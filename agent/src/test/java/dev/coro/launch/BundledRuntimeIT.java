package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT_JAR;

import dev.coro.testing.Workspace;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A plugin that brings its own runtime leaves nothing of it on the classes of others. */
class BundledRuntimeIT extends Workspace {
  private static final String PLUGIN =
      """
      public class Plugin implements java.util.function.Consumer<Iterable<Integer>> {
        PLAY
        @SuppressWarnings("unchecked")
        public void accept(Iterable<Integer> ofSibling) {
          play(() -> {
            new ArrayList<>(List.of(1)).forEach(n -> waitFrames(n));
            new HashMap<>(Map.of(1, 1)).forEach((key, n) -> waitFrames(n));
            Optional.of(1).ifPresent(n -> waitFrames(n));
            ofSibling.forEach(n -> waitFrames(n));
            for (int n : ofSibling) waitFrames(n);
            List.of(1).forEach((java.util.function.Consumer<Integer>) ofSibling);
          });
        }
      }
      """;

  private static final String SIBLING =
      """
      public class Numbers extends ArrayList<Integer> implements java.util.function.Consumer<Integer> {
        { add(1); }
        public void accept(Integer n) {}
        @Override public Iterator<Integer> iterator() { return List.of(2).iterator(); }
      }
      """;

  private static final String HOST =
      """
      import java.lang.ref.*; import java.net.*; import java.nio.file.*;
      public class Host {
        static URL url(String path) throws Exception { return Path.of(path).toUri().toURL(); }
        @SuppressWarnings("unchecked")
        static Reference<?> run(Object numbers, URL... path) throws Exception {
          try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            ((java.util.function.Consumer<Object>) loader.loadClass("Plugin").getConstructor().newInstance()).accept(numbers);
            return new WeakReference<>(loader);
          }
        }
        public static void main(String[] paths) throws Exception {
          Object numbers = new URLClassLoader(new URL[] {url(paths[0])}).loadClass("Numbers").getConstructor().newInstance();
          Reference<?> plugin = run(numbers, url(paths[1]), url(paths[2]));
          for (int i = 0; i < 50 && plugin.get() != null; i++) { System.gc(); Thread.sleep(10); }
          System.out.println("collected " + (plugin.get() == null) + " " + numbers.getClass().getName());
        }
      }
      """;

  @Test
  void itsLoaderIsCollectedAfterStandIns() throws Exception {
    Path woven = folder.resolve("woven");
    java("-jar", AGENT_JAR, "weave", compile("plugin", PLUGIN), woven).quietLines();
    Path host = compile("host", HOST);
    Path sibling = compile("sibling", SIBLING);
    assertPrinted(
        java("-XX:SoftRefLRUPolicyMSPerMB=0", "-cp", host, "Host", sibling, woven, AGENT_JAR),
        "frames 6",
        "collected true Numbers");
  }
}
