package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.RUNTIME_JAR;
import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.coro.testing.Outcome;
import dev.coro.testing.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The ways to lay a program out on the class path. */
class ClassPathIT extends Workspace {
  private Path lib;
  private Path app;

  @BeforeEach
  void compileGame() throws IOException {
    lib = compile("lib", Game.LIBRARY);
    app = compile("app", against(lib), Game.MAIN);
  }

  private void assertPlays(Object... arguments) throws Exception {
    assertEquals(Game.OUTPUT, java(arguments).quietLines());
  }

  @Test
  void foldersAndJars() throws Exception {
    assertPlays(AGENT, "-cp", path(app, jar("lib.jar", "", lib)), "app.Main");
  }

  @Test
  void wildcard() throws Exception {
    jar("jars/lib.jar", "", lib);
    jar("jars/app.jar", "", app);
    assertPlays(AGENT, "-cp", "jars/*", "app.Main");
  }

  @Test
  void manifestClassPathWithSpacesAndLettersBeyondAscii() throws Exception {
    jar("mön jeu/my libs/bibliothèque+1.jar", "", lib);
    Path main =
        jar(
            "mön jeu/游戏.jar",
            "Main-Class: app.Main\nClass-Path: gone.jar my%20libs/biblioth%C3%A8que+1.jar 游戏.jar",
            app);
    Path agent = Files.copy(AGENT_JAR, folder.resolve("mön jeu/coro agent.jar"));
    assertPlays("-javaagent:" + agent, "-jar", main);
  }

  @Test
  void fatJar() throws Exception {
    assertPlays(AGENT, "-jar", jar("fat.jar", "Main-Class: app.Main", app, lib, AGENT_JAR));
  }

  @Test
  void launcherAgentClassNeedsNoFlag() throws Exception {
    String manifest = "Main-Class: app.Main\nLauncher-Agent-Class: dev.coro.agent.CoroAgent";
    assertPlays("-jar", jar("game.jar", manifest, app, lib, AGENT_JAR));
  }

  @Test
  void multiReleaseJarIsReadAsThisJvmReadsIt() throws Exception {
    String idle = Game.LIBRARY.replace("step.take(i)", "System.out.println(\"wrong version\")");
    compile("versions", idle);
    compile("versions/META-INF/versions/17", Game.LIBRARY);
    compile("versions/META-INF/versions/99", idle);
    Path versions = jar("versions.jar", "Multi-Release: true", folder.resolve("versions"));
    assertPlays(AGENT, "-cp", path(app, versions), "app.Main");
  }

  @Test
  void sealedJar() throws Exception {
    assertPlays(AGENT, "-jar", jar("sealed.jar", "Main-Class: app.Main\nSealed: true", app, lib));
  }

  @Test
  @Tag("full")
  void signedJar() throws Exception {
    Path signed = jar("signed.jar", "Main-Class: app.Main", app, lib);
    String store = " -keystore keys.p12 -storepass throwaway ";
    jdkTool("keytool", "-genkeypair -keyalg EC -alias game -dname CN=game" + store);
    jdkTool("jarsigner", store + "signed.jar game");
    try (JarFile jar = new JarFile(signed.toFile())) {
      assertNotNull(jar.getEntry("META-INF/GAME.SF"));
    }
    assertPlays(AGENT, "-jar", signed);
  }

  private void jdkTool(String name, String arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(arguments.strip().split(" ")));
    command.add(0, Path.of(System.getProperty("java.home"), "bin", name).toString());
    Outcome outcome = Outcome.of(new ProcessBuilder(command).directory(folder.toFile()));
    assertEquals(0, outcome.exit(), outcome.toString());
  }

  @Test
  void sourceLauncher() throws Exception {
    assertPlays(AGENT, "-cp", path(AGENT_JAR, lib), source("script/app", Game.MAIN));
  }

  @Test
  void sourceLauncherWithSeveralFiles() throws Exception {
    assumeTrue(Runtime.version().feature() >= 22);
    source("script/lib", Game.LIBRARY);
    assertPlays(AGENT, "-cp", AGENT_JAR, source("script/app", Game.MAIN));
  }

  @Test
  void runtimeJarBesideTheAgent() throws Exception {
    assertPlays(AGENT, "-cp", path(RUNTIME_JAR, app, lib), "app.Main");
  }

  @Test
  void agentGivenTwice() throws Exception {
    assertPlays(AGENT, AGENT, "-cp", path(app, lib), "app.Main");
  }

  @Test
  void eachBrokenEntryGetsOneWarningAtMost() throws Exception {
    byte[] whole = Files.readAllBytes(jar("whole.jar", "", lib));
    Files.write(folder.resolve("cut.jar"), Arrays.copyOf(whole, whole.length / 2));
    write("text.jar", "no jar");
    write("bad/Text.class", "no class file");
    byte[] main = Files.readAllBytes(app.resolve("app/Main.class"));
    Files.write(folder.resolve("bad/Cut.class"), Arrays.copyOf(main, main.length / 2));
    String entries = path("gone.jar", "cut.jar", "text.jar", "bad", app, lib);
    Outcome outcome = java(AGENT, "-cp", entries, "app.Main");
    assertPrinted(outcome, Game.OUTPUT.toArray(String[]::new));
    assertEquals(3, outcome.err().lines().count(), outcome.err());
    assertContains(outcome.err(), "cut.jar", "text.jar", "Cut.class");
  }

  @Test
  void missingOptionalClassInSignatures() throws Exception {
    Path classes =
        compile(
            "optional",
            """
            public class Main {
              PLAY
              static class Gone {}
              interface Task { void run(); }
              static class Job implements Task {
                public void unused(Gone gone) { nextFrame(); }
                Gone find() { return null; }
                public void run() {
                  Gone gone = find();
                  nextFrame();
                  maybe(gone, false);
                  nextFrame();
                  System.out.println(gone == null);
                }
                void maybe(Gone gone, boolean wait) { if (wait) nextFrame(); }
              }
              public static void main(String[] args) {
                Task task = new Job();
                play(() -> task.run());
              }
            }
            """);
    Files.delete(classes.resolve("Main$Gone.class"));
    assertEquals(List.of("true", "frames 2"), java(AGENT, "-cp", classes, "Main").quietLines());
  }
}
