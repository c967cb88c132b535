package dev.coro.cli;

import static dev.coro.testing.Jdk.AGENT_JAR;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Commands;
import dev.coro.testing.Outcome;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code check} finds, and what it leaves alone. */
class CheckIT extends Commands {
  private static final String DOOR =
      """
      class Door {
        Door() {
          open();
        }
        private void open() {
          waitSeconds(1);
        }
      }
      """;

  private static final List<String> FINDING =
      List.of(
          "Door.java:6: Door.<init>(Door.java:3) is a constructor, which cannot be suspended. Move"
              + " the wait into a method that you call after construction, or into a static"
              + " factory method.",
          "    at Door.open(Door.java:6)",
          "    at Door.<init>(Door.java:3)");

  @Test
  void aFindingHasItsPlaceItsFixAndItsChain() throws Exception {
    Outcome outcome = java("-jar", AGENT_JAR, "check", compile("in", DOOR));
    assertEquals(FINDING, outcome.out().lines().toList());
    assertEquals(1, outcome.exit());
  }

  @Test
  void weaveWarnsOfTheSameAndWovenClassesKeepIt() throws Exception {
    Outcome outcome = coro("weave", compile("in", DOOR), at("out.jar"));
    assertEquals(0, outcome.exit());
    assertContains(outcome.err(), "Door.java:6: warning: Door.<init>");
    assertEquals(FINDING, outcome.err().replace("warning: ", "").lines().toList());
    assertEquals(FINDING, coro("check", at("out.jar")).out().lines().toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          static { pause(); }                                              | is a static initializer
          synchronized void f() { pause(); }                               | holds a monitor
          void f() { synchronized (this) { pause(); } }                    | holds a monitor
          synchronized void f() { List.of(1).forEach(n -> pause()); }      | holds a monitor
          void f() { List.of(1).stream().forEach(n -> pause()); }          | runs a stream
          void f() { List.of(1).stream().forEach(Coroutines::waitFrames); }| runs a stream
          void f(List<?> l) { l.removeIf(n -> { pause(); return true; }); }| calls JDK code
          void f() { waitUntil(() -> { pause(); return true; }); }         | is a condition
          Game() { run(() -> pause()); }                                   | is a constructor
          Game() { run(Game::pause); }                                     | is a constructor
          void f() { locked(() -> pause()); }                              | holds a monitor
          """)
  void aWaitThatIsCertainToFail(String member, String why) throws Exception {
    Outcome outcome = coro("check", game(member));
    assertEquals(1, outcome.exit(), outcome.toString());
    assertEquals(1, outcome.out().lines().filter(line -> line.startsWith("Game.java:")).count());
    assertContains(outcome.out(), why, "(Game.java:2)");
  }

  @Test
  void waitsThatCanWorkAreNoFindings() throws Exception {
    Path in =
        game(
            """
            Runnable later;
            Game(Scope scope) { scope.start(() -> pause()); }
            Game(int stored) { later = () -> pause(); }
            Game(long guarded) { if (canYield()) pause(); }
            Game(char turnedOff) { maybe(false); }
            Game(Step unknown) { unknown.take(); }
            static void maybe(boolean wait) { if (wait) pause(); }
            void afterTheLock() { synchronized (this) { later = null; } pause(); }
            void inForEach() { List.of(1).forEach(n -> pause()); }
            void streamThenWait() { waitFrames(List.of(1).stream().mapToInt(n -> n).sum()); }
            synchronized void forks() { fork(() -> pause()); }
            static class Step { void take() { pause(); } }
            static class Quick extends Step { void take() {} }
            """);
    assertEquals(List.of(), coro("check", in).quietLines());
  }

  @Test
  void aChainLeadsIntoTheClassPathWhoseOwnFaultsAreLeftOut() throws Exception {
    Path library =
        compile("library", DOOR, "class Library { static void pause() { nextFrame(); } }");
    Path in = compile("in", against(library), "class Game { Game() { Library.pause(); } }");
    Outcome outcome = coro("check", in, "--class-path", library);
    assertEquals(
        List.of("    at Library.pause(Library.java:1)", "    at Game.<init>(Game.java:1)"),
        outcome.out().lines().skip(1).toList());
    assertEquals(1, outcome.exit());
  }

  private Path game(String members) throws Exception {
    return compile(
        "in",
        """
        class Game {
          %s
          static void pause() { nextFrame(); }
          static void run(Runnable work) { work.run(); }
          static synchronized void locked(Runnable work) { work.run(); }
        }
        """
            .formatted(members));
  }
}
