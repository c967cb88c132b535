package dev.coro.linked;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.language.Fixtures;
import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Links libraries with callbacks that wait, which spreads twins through them. */
@Tag("full")
class RealLibrariesIT extends Linking {
  private static final String CALLBACKS =
      """
      class Callbacks {
        Runnable run = () -> nextFrame();
        java.util.concurrent.Callable<?> call = () -> { nextFrame(); return 1; };
        java.util.function.Consumer<?> accept = x -> nextFrame();
        java.util.function.Function<?, ?> apply = x -> { nextFrame(); return x; };
        Comparator<?> compare = (x, y) -> { nextFrame(); return 0; };
        Iterable<?> iterate = () -> { nextFrame(); return null; };
      }
      """;

  @Test
  void everyClassVerifies() throws Exception {
    List<Path> jars = Fixtures.files(Fixtures.JARS, ".jar");
    Object[] unsigned = jars.stream().filter(jar -> !jar.endsWith("ecj.jar")).toArray();
    Path out = at("out.jar");
    Outcome outcome = coro("link", Jdk.path(compile("in", CALLBACKS), Jdk.path(unsigned)), out);
    assertEquals(0, outcome.exit(), outcome.err());

    int verified = 0;
    int generated = 0;
    URL[] urls = {out.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader())) {
      for (String file : files(out).keySet()) {
        if (file.endsWith(".class")) {
          // HotSpot links, and so verifies, a class before it lists its methods.
          Class.forName(file.replace(".class", "").replace('/', '.'), false, loader)
              .getDeclaredMethods();
          verified++;
          generated += file.contains("$coro$") ? 1 : 0;
        }
      }
    }
    System.out.printf("Verified %d classes, %d of them generated%n", verified, generated);
    assertTrue(generated > 2000, "only " + generated + " generated classes");
  }
}
