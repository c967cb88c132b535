package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Outcome;
import dev.coro.testing.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Mockito's inline mocks, which have the class of a real object. */
class MockitoIT extends Workspace {
  private static final String MOCKITO =
      path(tool("mockito-core"), tool("byte-buddy"), tool("byte-buddy-agent"), tool("objenesis"));
  private static final String MOCKITO_AGENT = "-javaagent:" + tool("mockito-core");

  private static final String PROGRAM =
      """
      import static org.mockito.Mockito.*;
      public class Main {
        PLAY
        interface Door { String open(); }
        static class Guard implements Door {
          public String open() { nextFrame(); return "real"; }
          final String shut() { nextFrame(); return "real"; }
          static String alarm() { nextFrame(); return "real"; }
          Routine ownCalls() {
            java.util.function.Supplier<String> reference = this::open;
            return () -> System.out.println(open() + " " + reference.get());
          }
        }
        static void use(Guard guard) {
          System.out.println(((Door) guard).open() + " " + guard.shut() + " " + Guard.alarm());
        }
        public static void main(String[] args) {
          play(() -> use(new Guard()));
          play(() -> {
            Guard guard = mock(Guard.class);
            when(guard.open()).thenReturn("stub");
            doReturn("final").when(guard).shut();
            use(guard);
            verify(guard).open();
            verify(guard, times(1)).shut();
            try { verify(guard, never()).open(); } catch (AssertionError e) { System.out.println("seen"); }
          });
          play(() -> use(new Guard()));
          try (var statics = mockStatic(Guard.class)) {
            statics.when(Guard::alarm).thenReturn("static");
            play(() -> use(new Guard()));
          }
          play(() -> {
            try { spy(new Guard()).open(); } catch (CannotYieldException e) { System.out.println("refused"); }
          });
          play(() -> use(new Guard()));
          Guard spy = spy(new Guard());
          doReturn("own").when(spy).open();
          play(spy.ownCalls());
        }
      }
      """;

  private static void assertMocksWork(Outcome outcome) {
    assertPrinted(
        outcome,
        "real real real",
        "frames 3",
        "stub final real",
        "seen",
        "frames 1",
        "real real real",
        "frames 3",
        "real real static",
        "frames 2",
        "refused",
        "frames 0",
        "real real real",
        "frames 3",
        "own own",
        "frames 0");
    assertEquals(1, warnings(outcome).size(), outcome.err());
    assertContains(
        outcome.err(),
        "Main$Guard.open(Main.java:6) is called through a Mockito spy",
        "Use a real object");
  }

  private Path program() throws IOException {
    return compile("app", against(MOCKITO), PROGRAM);
  }

  @Test
  void underTheAgent() throws Exception {
    assertMocksWork(java(AGENT, MOCKITO_AGENT, "-cp", path(program(), MOCKITO), "Main"));
  }

  @Test
  @Tag("full")
  void whenMockitoAttachesItself() throws Exception {
    assertMocksWork(java(AGENT, "-cp", path(program(), MOCKITO), "Main"));
  }

  @Test
  @Tag("full")
  void underALauncherAgentThatCannotRetransform() throws Exception {
    String manifest =
        "Main-Class: Main\nLauncher-Agent-Class: dev.coro.agent.CoroAgent\nClass-Path:"
            + MOCKITO
                .replaceAll("[^" + File.pathSeparator + "]*[/\\\\]", " ")
                .replace(File.pathSeparator, "");
    for (String library : MOCKITO.split(File.pathSeparator, -1)) {
      Files.copy(Path.of(library), folder.resolve(Path.of(library).getFileName()));
    }
    assertMocksWork(java("-jar", jar("game.jar", manifest, program(), AGENT_JAR)));
  }

  @Test
  void wovenAheadOfTimeWithNoAgent() throws Exception {
    assertEquals(
        0, java("-jar", AGENT_JAR, "weave", program(), "woven", "--class-path", MOCKITO).exit());
    assertMocksWork(java(MOCKITO_AGENT, "-cp", path(AGENT_JAR, "woven", MOCKITO), "Main"));
  }
}
