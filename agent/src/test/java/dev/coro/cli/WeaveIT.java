package dev.coro.cli;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.path;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.coro.testing.Commands;
import dev.coro.testing.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code weave} writes, and that it runs. */
class WeaveIT extends Commands {
  private static final String LIBRARY =
      "public class Library { public static void pause() { waitFrames(4); } }";
  private static final String USER = "class Game { static void play() { Library.pause(); } }";

  @ParameterizedTest
  @CsvSource({"in, out", "in, out.jar", "in.jar, out", "in.jar, deep/er/out.jar"})
  void theResultRunsWithNoAgentAndKeepsAllElse(String in, String out) throws Exception {
    compile("in", MAIN, GAME, "class Idle {}");
    write("in/levels/first level.txt", "cave\r\n");
    write("in/META-INF/services/Game", "Game");
    jar("in.jar", files(at("in")));
    Map<String, String> before = content(at(in));

    Outcome outcome = coro("weave", at(in), at(out));

    assertEquals(List.of("Wrote " + at(out) + ". Classes changed: 2."), outcome.quietLines());
    assertEquals(out.endsWith(".jar"), Files.isRegularFile(at(out)));
    assertEquals(before, content(at(in)));
    Map<String, String> after = content(at(out));
    for (String name : List.of("Main.class", "Game.class")) {
      assertNotEquals(before.remove(name), after.remove(name));
    }
    assertEquals(before, after);
    assertFrames(3, play(at(out)));
  }

  @Test
  void anotherJvmAtAnotherTimeWritesTheSameBytes() throws Exception {
    Path first = weave(compile("in", MAIN, GAME), "first.jar");
    Files.setLastModifiedTime(at("in/Game.class"), FileTime.fromMillis(1_000_000_000_000L));
    java("-Duser.timezone=Pacific/Auckland", "-jar", AGENT_JAR, "weave", "in", "second.jar")
        .quietLines();
    assertArrayEquals(Files.readAllBytes(first), Files.readAllBytes(at("second.jar")));
  }

  @Test
  void weavingTwiceChangesNothing() throws Exception {
    Path once = weave(compile("in", MAIN, GAME), "once.jar");
    assertContains(coro("weave", once, at("twice.jar")).out(), "Classes changed: 0.");
    assertArrayEquals(Files.readAllBytes(once), Files.readAllBytes(at("twice.jar")));
  }

  @Test
  void wovenClassesRunUnderTheAgent() throws Exception {
    assertFrames(3, java(AGENT, "-cp", weave(compile("in", MAIN, GAME), "out"), "Main"));
  }

  @Test
  void theManifestComesFirst() throws Exception {
    compile("in", MAIN, GAME);
    write("in/META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nMain-Class: Main\n");
    try (JarInputStream jar = new JarInputStream(Files.newInputStream(weave(at("in"), "o.jar")))) {
      assertEquals("Main", jar.getManifest().getMainAttributes().getValue("Main-Class"));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theClassPathIsReadButNotWritten(boolean libraryWovenFirst) throws Exception {
    Path library = compile("library", LIBRARY);
    Path woven = weave(library, "library.jar");
    Path in = compile("in", against(library), MAIN, USER);
    Path out = at("out");
    Outcome outcome = coro("weave", in, out, "--class-path", libraryWovenFirst ? woven : library);
    assertEquals(!libraryWovenFirst, outcome.err().contains("through Library.pause"));
    assertEquals(Set.of("Game.class", "Main.class"), files(out).keySet());
    assertFrames(4, play(out, woven));
  }

  @Test
  void aStarOnTheClassPathStandsForTheJarsOfItsFolder() throws Exception {
    Path library = weave(compile("library", LIBRARY), "libs/library.jar");
    Path in = compile("in", against(library), MAIN, USER);
    Map<String, String> starred = content(weave(in, "starred", at("libs") + "/*"));
    assertEquals(content(weave(in, "named", library)), starred);
    assertNotEquals(content(in).get("Game.class"), starred.get("Game.class"));
  }

  @Test
  void aMissingClassPathEntryIsAWarning() throws Exception {
    Outcome outcome = coro("weave", compile("in", GAME), at("out"), "-cp", at("gone.jar"));
    assertEquals(0, outcome.exit());
    assertContains(outcome.err(), "warning: ", "gone.jar, which does not exist");
  }

  @Test
  void everyReleaseOfAMultiReleaseJarIsWoven() throws Exception {
    Map<String, byte[]> entries =
        files(compile("base", MAIN, "class Game { static void play() {} }"));
    entries.put("META-INF/versions/17/Game.class", files(compile("later", GAME)).get("Game.class"));
    entries.put(
        "META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nMulti-Release: true\n".getBytes(UTF_8));
    Path out = weave(jar("in.jar", entries), "out.jar");
    assertFrames(3, play(out));
    assertFrames(
        0, java("-Djdk.util.jar.enableMultiRelease=false", "-cp", path(AGENT_JAR, out), "Main"));
  }

  @Test
  void anEarlierOutputIsReplacedWithItsStaleClasses() throws Exception {
    compile("in", MAIN, GAME, "class Old {}");
    write("in/level.txt", "one");
    weave(at("in"), "out");
    weave(at("in"), "out.jar");
    Files.delete(at("in/Old.class"));
    write("in/level.txt", "two");
    Map<String, String> fresh = content(weave(at("in"), "fresh"));
    assertEquals(fresh, content(weave(at("in"), "out")));
    assertEquals(fresh, content(weave(at("in"), "out.jar")));
  }
}
