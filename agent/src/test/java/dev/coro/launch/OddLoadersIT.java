package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import dev.coro.testing.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Class loaders that find more, or other, classes than they list. One launch serves all tests. */
class OddLoadersIT extends Workspace {
  private static final String GATE =
      "public class Gate { public static void pass() { %s } public void open() { pass(); } }";
  private static final String TOUR = script("Tour", "Gate.pass();");

  /** It does not mention coro. */
  private static final String RELAY =
      """
      package lib;
      public class Relay {
        public static class Leg { public void go() {} }
        public static void far() { far.Door.pass(); }
        public static void send(Leg leg) { leg.go(); }
        public static void call(Runnable back) { back.run(); }
      }
      """;

  private static Outcome outcome;

  private static String script(String name, String body) {
    return "public class %s implements Routine { public void run() { %s nextFrame(); } }"
        .formatted(name, body);
  }

  @BeforeEach
  void launchOnce() throws Exception {
    if (outcome != null) {
      return;
    }
    Path host =
        Jdk.compile(
            folder.resolve("host"),
            List.of(
                Jdk.ROOT.resolve("agent/src/test/resources/launch/OddLoaders.java"),
                source(
                    "host", "public class Porter { public static void pass() { waitFrames(2); } }"),
                source(
                    "host",
                    "public class Usher { public static void pass() { waitFrames(2); } }")));
    Path gate =
        compile(
            "gate",
            GATE.formatted("waitFrames(2);"),
            "package far; public class Door { public static void pass() { waitFrames(2); } }");
    Path relay = compile("relay", against(gate), RELAY);
    Path tour =
        compile(
            "tour",
            against(host, gate, relay),
            TOUR,
            "public class Heir extends Gate implements Routine { public void run() { open(); nextFrame(); } }",
            script("Pointer", "Runnable pass = Gate::pass; pass.run();"),
            script("Far", "lib.Relay.far();"),
            script(
                "Careful",
                "try { Gate.pass(); } catch (NoClassDefFoundError e) { waitFrames(2); }"),
            script("Guest", "Porter.pass();"),
            script("Visitor", "Usher.pass();"),
            script(
                "Runner",
                "lib.Relay.send(new lib.Relay.Leg() { public void go() { waitFrames(2); } });"),
            script("Caller", "lib.Relay.call(() -> waitFrames(2));"));
    compile("stale", GATE.formatted(""), TOUR);
    jar("idle.jar", "", compile("idle", GATE.formatted("")));
    jar("gate.jar", "", gate);
    jar("nested.jar", "", compile("nested/inner", GATE.formatted("waitFrames(2);")).getParent());
    jar("packed/tour.jar", "Class-Path: absent.jar ../gate.jar", tour);
    StringBuilder bulk = new StringBuilder("package bulk; class Bulk {}");
    for (int i = 0; i < 1000; i++) {
      bulk.append("interface Bulk").append(i).append(" {}");
    }
    compile("bulk", bulk.toString());
    outcome = java(AGENT, "-cp", host, "OddLoaders");
  }

  private static String ending(String label) {
    return outcome
        .out()
        .lines()
        .filter(line -> line.startsWith(label + "="))
        .map(line -> line.substring(label.length() + 1))
        .findFirst()
        .orElseThrow(() -> new AssertionError(outcome));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sibling",
        "siblingFirst",
        "siblingBase",
        "siblingReference",
        "siblingChain",
        "siblingAbsent",
        "largePlugin",
        "urlAfterCaller",
        "urlInLarge",
        "forwarded",
        "forwardedHost",
        "manifest",
        "manifestOfJarUrl",
        "folderOfJar",
        "jarUrl-gate",
        "folder-gate",
        "changedFirst",
        "memory",
        "memoryCalleeFirst",
        "memoryOverride",
        "memoryCallback",
        "childFirst",
        "touchedByUrls"
      })
  void theScriptWaits(String label) {
    assertEquals("frames 3", ending(label));
  }

  @ParameterizedTest
  @ValueSource(strings = {"jarUrl-idle", "folder-idle"})
  void theVersionBeforeTheReloadHadOneWaitLess(String label) {
    assertEquals("frames 1", ending(label));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          largeLibrary | lib.Relay.far(Relay.java:4) calls a class | far.Door is in a class loader that is not its parent
          changedLast | Tour.run(Tour.java:1) calls a class | Gate was added or changed later
          noRuntime | lib.Relay.call(Relay.java:6) is in a class whose loader does not find | OddLoaders$Memory
          touchedByName | Usher.pass(Usher.java:1) is in a class that the JVM did not show | load the class before
          """)
  void whereItCannotTheErrorSaysWhy(String label, String obstacle, String detail) {
    assertContains(ending(label), "CannotYieldException", obstacle, detail);
    assertFalse(ending(label).contains("@Yields"), ending(label));
  }

  @Test
  void everyLoaderIsCollected() {
    assertEquals("0", ending("kept"));
  }
}
