package dev.coro.linked;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.agent.internal.ahead.Application;
import dev.coro.agent.internal.linker.LinkOptions;
import dev.coro.agent.internal.linker.LinkTarget;
import dev.coro.language.Fixtures;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Links the libraries of the start-up benchmark with callbacks and a toString that wait, which
 * spreads twins through them. The agent of this JVM has to leave the result alone.
 */
@Tag("full")
class RealLibrariesIT extends Linking {
  private static final String CALLBACKS =
      """
      class Callbacks {
        Runnable run = () -> nextFrame();
        java.util.function.Consumer<?> accept = x -> nextFrame();
        public String toString() { nextFrame(); return ""; }
      }
      """;

  @Test
  void everyClassVerifies() throws Exception {
    List<Path> in = new ArrayList<>(List.of(compile("in", CALLBACKS), tool("gson")));
    for (String name :
        List.of(
            "gdx",
            "guava",
            "failureaccess",
            "jackson-annotations",
            "jackson-core",
            "jackson-databind")) {
      in.add(Fixtures.JARS.resolve(name + ".jar"));
    }
    Path out = at("out.jar");
    try (Application application =
        Application.open(in, List.of(), new LinkOptions(LinkTarget.JVM, false), Assertions::fail)) {
      application.linkTo(out);
    }

    int verified = 0;
    int generated = 0;
    int methods = 0;
    URL[] urls = {out.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader())) {
      for (String file : files(out).keySet()) {
        if (file.endsWith(".class")) {
          // HotSpot links, and so verifies, a class before it lists its methods.
          String name = file.replace(".class", "").replace('/', '.');
          methods += Class.forName(name, false, loader).getDeclaredMethods().length;
          verified++;
          generated += file.contains("$coro$") ? 1 : 0;
        }
      }
    }
    System.out.printf(
        "Verified %d methods in %d classes, %d of them generated%n", methods, verified, generated);
    assertTrue(generated > 2000, "only " + generated + " generated classes");
  }
}
