package dev.coro.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.testing.Jdk;
import java.nio.file.Path;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Builds a copy of the libGDX sample against the installed artifacts, which runs its tests. */
@Tag("full")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a POSIX shell")
class LibgdxSampleIT {
  @Test
  void passesItsTestsAndMakesAJarThatNeedsNoFlag(@TempDir Path project) throws Exception {
    Installation.copy(Jdk.ROOT.resolve("demo/libgdx"), project);
    String log = String.join("\n", Installation.run(project, "mvn package"));
    assertTrue(log.contains("Tests run: 2, Failures: 0, Errors: 0, Skipped: 0"), log);
    try (JarFile jar = new JarFile(project.resolve("target/fly-past.jar").toFile())) {
      assertEquals(
          "dev.coro.agent.CoroAgent",
          jar.getManifest().getMainAttributes().getValue("Launcher-Agent-Class"));
    }
  }
}
