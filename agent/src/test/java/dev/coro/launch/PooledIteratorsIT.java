package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.path;

import dev.coro.testing.Jdk;
import dev.coro.testing.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Waits inside loops over libGDX's collections, while other code walks them in every frame. */
class PooledIteratorsIT extends Workspace {
  private static final Path FIXTURE =
      Jdk.ROOT.resolve("agent/src/test/resources/pooled/PooledLoops.java");

  private static final String LIBRARIES = path(tool("gdx"), tool("ashley"), tool("kotlin-stdlib"));

  private static final String[] EXPECTED = {
    "60 loops agree",
    "an outer loop goes on: [a, b, c] [a, b, c, a, b, c, a, b, c]",
    "views from outside: [a, b, c, a=0, b=1, c=2]",
    "Ashley still refuses: Remove not allowed.",
    "a loop with no wait is pooled: true",
    "after a failure: thrown false",
    "the program's own choice stays: true"
  };

  @Test
  void underTheAgent() throws Exception {
    assertPrinted(java(AGENT, "-cp", path(classes(), LIBRARIES), "PooledLoops"), EXPECTED);
  }

  @Test
  void wovenAheadOfTime() throws Exception {
    Path woven = folder.resolve("woven");
    java("-jar", AGENT_JAR, "weave", classes(), woven, "--class-path", LIBRARIES);
    assertPrinted(java("-cp", path(woven, AGENT_JAR, LIBRARIES), "PooledLoops"), EXPECTED);
  }

  @Test
  @Tag("full")
  void linked() throws Exception {
    java("-jar", AGENT_JAR, "link", path(classes(), LIBRARIES), "linked.jar");
    assertPrinted(java("-cp", "linked.jar", "PooledLoops"), EXPECTED);
  }

  private Path classes() throws Exception {
    return Jdk.compile(
        folder.resolve("classes"), List.of(FIXTURE), "-cp", path(AGENT_JAR, LIBRARIES));
  }
}
