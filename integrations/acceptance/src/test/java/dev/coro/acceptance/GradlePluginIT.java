package dev.coro.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.testing.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Builds a game of several modules with the real Gradle, with both of its caches on, and with every
 * deprecation an error. The game waits under gdx-ai, and under one module's call into another.
 */
@Tag("full")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a POSIX shell")
class GradlePluginIT {
  private static final String GRADLE =
      "gradle --console=plain -PcoroVersion=" + Installation.VERSION + " ";

  @TempDir static Path folder;
  private static Path game;
  private static String log;

  @BeforeAll
  static void build() throws Exception {
    Installation.assumeGradle();
    game = copy("my game");
    log =
        run(
            game,
            GRADLE
                + ":core:check :core:jacocoTestReport :desktop:run :desktop:coroWeave :server:serve"
                + " :server:ship :phone:ship :web:buildJavaScript 2>&1");
  }

  @Test
  void runHasTheAgentWithItsOptionsAndSoHasATaskThatAsks() {
    assertHas(log, "desktop took 4 frames", "[coro] Wove game.desktop.Launcher");
    assertHas(log, "server took 6 frames");
  }

  @Test
  void warnsOfAFailingWaitButNotOfALibraryThatIsTaken() {
    assertHas(log, "warning: Turret.java:6: ");
    assertFalse(log.contains("not woven for it"), log);
  }

  @Test
  void testsHaveTheAgentAfterJacocos() throws Exception {
    Path report = game.resolve("core/build/reports/jacoco/test/jacocoTestReport.csv");
    assertHas(Files.readString(report), "game,Door,0,"); // no instruction is missed
  }

  @Test
  void wovenJarsRunWithNoAgent() throws Exception {
    assertEquals("server took 6 frames", serve(game));
    assertEquals(
        "desktop took 4 frames", run(game, "java -jar desktop/build/coro/woven/desktop-1.0.jar"));
  }

  @Test
  void weavingTakesExclusionsAndSaves() throws Exception {
    Path plain = game.resolve("core/build/libs/core-1.0.jar");
    Path woven = game.resolve("server/build/ship/core-1.0.jar");
    assertEquals(read(plain, "game/Turret."), read(woven, "game/Turret."));

    Path saving = folder.resolve("saving.jar");
    assertEquals(
        0, Jdk.java(game, "-jar", Jdk.AGENT_JAR, "weave", plain, saving, "--saves").exit());
    assertEquals(read(saving, "game/Door."), read(woven, "game/Door."));
    Path desktop = game.resolve("desktop/build/coro/woven/desktop-1.0.jar");
    assertNotEquals(read(saving, "game/Door."), read(desktop, "game/Door."));
  }

  @Test
  void theWebModuleRunsAsJavaScript() throws Exception {
    assertEquals(
        "web took 5 frames",
        run(game, "node -e 'require(\"./web/build/js/classes.js\").main([])'"));
  }

  @Test
  void anotherModuleGetsTheLinkedJarWithItsNamesStripped() throws Exception {
    Path linked = game.resolve("phone/build/ship/core-1.0.jar");
    assertFalse(read(linked, "game/Door$coro$").contains("Door.java"));
    assertHas(
        read(game.resolve("web/build/coro/linked/web-1.0.jar"), "game/Door$coro$"), "Door.java");
  }

  @Test
  void aCopyIsBuiltFromTheCachesUntilAModuleChanges() throws Exception {
    Path copy = copy("elsewhere");
    String tasks = GRADLE + ":core:check :server:ship :phone:ship";
    String first = run(copy, tasks);
    for (String task :
        List.of("core:test", "core:coroCheck", "core:coroLink", "server:coroWeave")) {
      assertHas(first, task + " FROM-CACHE");
    }
    assertEquals("server took 6 frames", serve(copy));

    Path source = copy.resolve("core/src/main/java/game/Guard.java");
    Files.writeString(source, Files.readString(source).replace("waitFrames(3)", "waitFrames(30)"));
    assertHas(run(copy, tasks), "Reusing configuration cache", ":core:coroLink\n");
    assertEquals("server took 33 frames", serve(copy));
  }

  @Test
  void mistakesAreNamedWithTheirFixes() throws Exception {
    Path copy = copy("mistaken");
    append(copy, "core", "coro { excludes = []; target = 'ios' }");
    Files.copy(game.resolve("desktop/build/coro/woven/desktop-1.0.jar"), copy.resolve("woven.jar"));
    append(
        copy,
        "server",
        "coro.dependencies = []; dependencies { compileOnly files('../woven.jar') }");
    append(copy, "web", "coro.dependencies = ['com.badlogicgames.gdx:gdx-ai:1.8.2']");
    String tasks =
        "--continue :core:check :core:coroLink :server:coroWeave :server:coroLink :web:coroLink";
    assertHas(
        run(copy, "! " + GRADLE + tasks + " 2>&1"),
        ":core:coroCheck FAILED",
        "Turret.java:6: ",
        "Cannot link for 'ios'",
        "coro.dependencies.add(\"com.badlogicgames.gdx:gdx-ai\")",
        "to IN. Here IN is the project's jar, its modules, and what coro.dependencies names.",
        "coro.dependencies has 'com.badlogicgames.gdx:gdx-ai:1.8.2'");
  }

  private static Path copy(String name) throws IOException {
    Path copy = folder.resolve(name);
    Installation.copy(Jdk.ROOT.resolve("integrations/gradle-plugin/src/it/game"), copy);
    return copy;
  }

  private static void append(Path project, String module, String line) throws IOException {
    Files.writeString(project.resolve(module + "/build.gradle"), line, StandardOpenOption.APPEND);
  }

  private static String run(Path project, String command) throws Exception {
    return String.join("\n", Installation.run(project, command));
  }

  private static String serve(Path project) throws Exception {
    return run(project, "java -cp 'server/build/ship/*' game.server.Launcher");
  }

  /** Returns the first entry whose name begins so, with a character for each byte. */
  private static String read(Path jar, String start) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      ZipEntry entry =
          zip.stream().filter(each -> each.getName().startsWith(start)).findFirst().orElseThrow();
      return new String(zip.getInputStream(entry).readAllBytes(), ISO_8859_1);
    }
  }

  private static void assertHas(String text, String... parts) {
    for (String part : parts) {
      assertTrue(text.contains(part), () -> "No '" + part + "' in:\n" + text);
    }
  }
}
