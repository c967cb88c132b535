package dev.coro.linked;

import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.path;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the command reads, writes and says. */
class LinkCommandIT extends Linking {
  private static final String SERVICE = "META-INF/services/java.lang.Runnable";

  @Test
  void mergesAClassPathAsALoaderWouldSeeIt() throws Exception {
    Path game = compile("game", MAIN, "class Game { static void play() {} }");
    Files.delete(game.resolve("Game.class"));
    write("game/level.txt", "first");
    write("game/" + SERVICE, "One");
    write("library/level.txt", "second");
    write("game/same.txt", "same");
    write("library/same.txt", "same");
    write("library/" + SERVICE, "Other");
    compile("library", "class Game { static void play() { nextFrame(); } }");
    compile("library/META-INF/versions/11", GAME);
    compile("library/META-INF/versions/99", "class Game { static void play() {} }");
    Path first =
        jar("game.jar", "Main-Class: Main\nLauncher-Agent-Class: dev.coro.agent.CoroAgent", game);
    Path second = jar("library.jar", "Main-Class: Other\nMulti-Release: true", at("library"));

    Outcome outcome = coro("link", path(first, second, AGENT_JAR), at("out.jar"));
    assertContains(outcome.err(), "have their own level.txt. Only the first is kept");
    Map<String, byte[]> files = files(at("out.jar"));
    assertFrames(3, java("-jar", at("out.jar")));
    assertEquals("first", new String(files.get("level.txt"), UTF_8));
    assertEquals("One\nOther", new String(files.get(SERVICE), UTF_8));
    files.forEach(
        (name, bytes) -> {
          String text = name + new String(bytes, ISO_8859_1);
          for (String absent :
              List.of("coro/agent", "Bootstraps", "StackWalker", "ClassValue", "jspecify")) {
            assertFalse(text.contains(absent), name + " has " + absent);
          }
        });
  }

  @Test
  void theBytesDependOnTheProgramAlone() throws Exception {
    Path in = compile("in", MAIN, GAME);
    Path out = link(in, "out.jar");
    java("-jar", AGENT_JAR, "link", in, "again.jar").quietLines();
    assertEquals(-1, Files.mismatch(out, at("again.jar")));

    coro("weave", in, at("woven"), "--saves").quietLines();
    assertEquals(List.of("frames 3"), run(link(at("woven"), "folder")));
    assertEquals(files(out).keySet(), files(at("folder")).keySet());
  }

  @Test
  void namesCanBeLeftOut() throws Exception {
    String game =
        "class Game { static void play() { int secret = 2; nextFrame(); waitFrames(secret); } }";
    Path in = compile("in", MAIN, game);
    coro("link", in, at("stripped"), "--strip-names").quietLines();
    assertEquals(List.of("frames 3"), run(at("stripped")));
    assertTrue(framesMention(link(in, "named"), "secret"));
    assertFalse(framesMention(at("stripped"), "secret"));
    assertFalse(framesMention(at("stripped"), "Game.java"));
  }

  @Test
  void warnsOfWhatWillFail() throws Exception {
    Path library =
        compile("library", "public class Library { public static void pause() { nextFrame(); } }");
    String game =
        """
        class Game {
          Game() { nextFrame(); }
          static void play() { Library.pause(); }
          static void save(Scheduler scheduler) {
            dev.coro.save.Saves.builder().allow("Game").build().save(scheduler, null);
          }
          public static void main(String[] arguments) { save(new Scheduler()); }
        }
        """;
    Path in = compile("in", against(library), MAIN, game);
    Outcome outcome = coro("link", in, at("out.jar"), "--class-path", library);
    assertEquals(0, outcome.exit(), outcome.err());
    assertContains(
        outcome.err(), "Game.java:2", "Move it from --class-path to IN", "Game uses dev.coro.save");
    assertContains(
        java("-cp", path(at("out.jar"), library), "Main").err(),
        "CannotYieldException",
        "Run it unlinked with -javaagent");
    assertContains(java("-cp", at("out.jar"), "Game").err(), "A linked program cannot save");
  }

  @Test
  void theProvidersOfAModuleAreStillFound() throws Exception {
    Path module =
        Jdk.compile(
            at("module"),
            List.of(
                write(
                    "source/module-info.java", "module bell { provides Runnable with bell.Bell; }"),
                write(
                    "source/bell/Bell.java",
                    "package bell; public class Bell implements Runnable { public void run() { System.out.println(1); } }")));
    String main =
        "class Main { public static void main(String[] a) { java.util.ServiceLoader.load(Runnable.class).forEach(Runnable::run); } }";
    assertEquals(List.of("1"), run(link(path(compile("in", main), module), "out.jar")));
  }

  @Test
  void codeOutsideTheLinkIsRefusedAloud() throws Exception {
    String main =
        """
        public class Main extends Behaviour {
          private void hop() { System.out.println("the parent's"); }
          public static void main(String[] arguments) throws Exception {
            Scheduler scheduler = new Scheduler();
            Main mod = scheduler.add((Main) Class.forName("Mod").getConstructor().newInstance());
            try { mod.startCoroutine("hop"); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
          }
        }
        """;
    String mod =
        """
        public class Mod extends Main {
          public Mod() {
            for (int i = 0; i < 3; i++) try { nextFrame(); } catch (CannotYieldException e) {}
            try { nextFrame(); } catch (CannotYieldException e) {}
          }
          private void hop() {}
        }
        """;
    Path in = compile("in", main);
    Path outside = compile("outside", against(in), mod);
    assertContains(
        coro("link", in, at("out.jar"), "--class-path", outside).err(),
        "Mod in " + outside + " uses Coroutines");
    Outcome outcome = java("-cp", path(at("out.jar"), outside), "Main");
    assertContains(outcome.out(), "not linked with the program");
    assertEquals(2, warnings(outcome).size(), outcome.err());
  }

  private static boolean framesMention(Path linked, String text) throws Exception {
    return files(linked).entrySet().stream()
        .filter(file -> file.getKey().startsWith("Game$"))
        .anyMatch(file -> new String(file.getValue(), ISO_8859_1).contains(text));
  }
}
