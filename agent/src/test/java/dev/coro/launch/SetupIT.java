package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.ROOT;
import static dev.coro.testing.Jdk.RUNTIME_JAR;
import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.internal.frame.Contract;
import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import dev.coro.testing.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The agent's options, and launches that cannot work. */
class SetupIT extends Workspace {
  private String game() throws IOException {
    Path lib = compile("lib", Game.LIBRARY);
    return path(compile("app", against(lib), Game.MAIN), lib);
  }

  @Test
  void noAgentGivesTheExactFlag() throws Exception {
    Outcome outcome = java("-cp", path(AGENT_JAR, game()), "app.Main");
    assertEquals(1, outcome.exit());
    assertEquals("", outcome.out());
    assertContains(outcome.err(), "CannotYieldException", "agent is not running", AGENT + " ");
  }

  @Test
  void aFirstCoroutineIsPlayedBeforeTheProgramStarts() throws Exception {
    assertContains(
        java(AGENT + "=verbose", "-cp", game(), "app.Main").err(), "Played a first coroutine");
  }

  @Test
  void noAgentWithTheRuntimesJar() throws Exception {
    Outcome outcome = java("-cp", path(RUNTIME_JAR, game()), "app.Main");
    assertEquals(1, outcome.exit());
    assertContains(outcome.err(), "CannotYieldException", "-javaagent:coro-agent.jar");
  }

  @Test
  void aRuntimeOfAnotherReleaseIsNamed() throws Exception {
    Path contract = ROOT.resolve("runtime/src/main/java/dev/coro/internal/frame/Contract.java");
    String other = Files.readString(contract).replace("Release.NAME", "\"9.9.9\"");
    Path runtime = Jdk.compile(folder.resolve("other"), List.of(write("Contract.java", other)));
    Outcome outcome = java(AGENT, "-cp", path(runtime, game()), "app.Main");
    assertEquals(2, outcome.exit());
    assertContains(outcome.err(), "agent " + Contract.RELEASE, "runtime 9.9.9", "same release");
  }

  @ParameterizedTest
  @ValueSource(strings = {"quiet", "include", "exclude=", "include=a b", "dump=", "verbose=1"})
  void aBadOptionStopsTheLaunch(String option) throws Exception {
    Outcome outcome = java(AGENT + "=" + option, "NeverLoaded");
    assertEquals(2, outcome.exit());
    assertEquals(1, outcome.err().lines().count(), outcome.err());
    assertContains(
        outcome.err(),
        "'" + option + "'",
        "include=PACKAGE",
        "exclude=PACKAGE",
        "verbose",
        "dump=DIR");
  }

  @Test
  void aDumpFolderThatIsAFileStopsTheLaunch() throws Exception {
    Path file = write("taken", "mine");
    Outcome outcome = java(AGENT + "=dump=taken", "NeverLoaded");
    assertEquals(2, outcome.exit());
    assertContains(outcome.err(), "dump=taken", "Choose another");
    assertEquals("mine", Files.readString(file));
  }

  @Test
  void includeMayBeRepeatedAndVerboseNamesTheTwins() throws Exception {
    Outcome outcome = java(AGENT + "=include=app,include=lib,verbose", "-cp", game(), "app.Main");
    assertPrinted(outcome, Game.OUTPUT.toArray(String[]::new));
    assertContains(outcome.err(), "Indexed 4 classes", "Wove lib.Repeat, with twins of [times(");
  }

  @ParameterizedTest
  @ValueSource(strings = {"exclude=lib", "include=app", "include=app,include=li"})
  void aClassThatIsLeftOutIsNamed(String options) throws Exception {
    assertContains(
        java(AGENT + "=" + options, "-cp", game(), "app.Main").err(),
        "CannotYieldException",
        "lib.Repeat.times(Repeat.java:5) is in a class that the agent's include= or exclude=",
        "Change the option");
  }

  @Test
  void optionsOfASecondAgentAreNotDroppedInSilence() throws Exception {
    Outcome outcome = java(AGENT, AGENT + "=exclude=lib", "-cp", game(), "app.Main");
    assertPrinted(outcome, Game.OUTPUT.toArray(String[]::new));
    assertContains(outcome.err(), "given twice", "exclude=lib");
  }

  @Test
  void dumpHoldsNoGuavaClass() throws Exception {
    Path app =
        compile(
            "app",
            against(tool("guava")),
            """
            import com.google.common.collect.*;
            public class Main {
              PLAY
              static void count() {
                Multimap<Integer, String> words = ArrayListMultimap.create();
                for (String word : ImmutableList.of("a", "bb", "c")) {
                  nextFrame();
                  words.put(word.length(), word);
                }
                System.out.println(ImmutableSortedMap.copyOf(words.asMap()));
              }
              public static void main(String[] args) { play(Main::count); }
            }
            """);
    assertEquals(
        List.of("{1=[a, c], 2=[bb]}", "frames 3"),
        java(AGENT + "=dump=out", "-cp", path(app, tool("guava")), "Main").quietLines());
    assertEquals(List.of("Main.class"), filesIn(folder.resolve("out")));
  }
}
