package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.coro.testing.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The error names the very method that lacks a twin, and a cure that is in the user's power. */
class MissingTwinsIT extends Workspace {
  @Test
  void anUnwovenLibraryIsNamedWithItsJarAndTheAdviceWorks() throws Exception {
    Path library =
        jar(
            "states.jar",
            "",
            compile(
                "library",
                """
                package states;
                public class Machine {
                  public interface State { void enter(); }
                  public static void change(State state) { begin(state); }
                  static void begin(State state) { state.enter(); }
                }
                """));
    Path game =
        compile(
            "game",
            against(library),
            """
            public class Main {
              PLAY
              public static void main(String[] args) { play(() -> states.Machine.change(() -> nextFrame())); }
            }
            """);
    assertEquals(
        0, java("-jar", AGENT_JAR, "weave", game, "woven", "--class-path", library).exit());
    String error = java("-cp", path(AGENT_JAR, "woven", library), "Main").err();
    assertContains(
        error,
        "states.Machine.begin(Machine.java:5) is in a class that was not woven",
        "states.jar, entered at states.Machine.change)",
        "weave LIB.jar OUT.jar --class-path",
        "<dependencies>");
    assertFalse(error.contains("@Yields"), error);

    assertEquals(
        0, java("-jar", AGENT_JAR, "weave", library, "out.jar", "--class-path", game).exit());
    assertEquals(
        List.of("frames 1"), java("-cp", path(AGENT_JAR, "woven", "out.jar"), "Main").quietLines());
  }

  @Test
  void anOverloadThatIsTooLargeIsNotBlamedForAnother() throws Exception {
    String program =
        """
        public class Main {
          PLAY
          static void work(boolean wait) { if (wait) { %s } }
          static void work(String small) { nextFrame(); }
          static class Built { Built() { work(""); } }
          public static void main(String[] args) {
            play(() -> { work(false); new Built(); });
            play(() -> work(true));
          }
        }
        """
            .formatted("nextFrame();".repeat(8000));
    List<String> errors =
        warnings(java(AGENT, "-cp", compile("app", program), "Main")).stream()
            .filter(line -> line.contains("Cannot wait in"))
            .toList();
    assertEquals(2, errors.size(), errors.toString());
    assertContains(errors.get(0), "Main$Built.<init>(Main.java:5) is a constructor");
    assertContains(errors.get(1), "Main.work(Main.java:3) is too large");
  }
}
