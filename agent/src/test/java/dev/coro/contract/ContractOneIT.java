package dev.coro.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.testing.Jdk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the {@link StoredClasses} of release 0.1.0. */
class ContractOneIT {
  private static final List<String> OUTPUT =
      List.of(
          "true",
          "1099511627778",
          "300",
          "true",
          "calls",
          "3",
          "mail",
          "0",
          "[3]",
          "true",
          "true",
          "10");
  private static final List<String> WOVEN_AGAIN =
      List.of("true", "1099511627778", "300", "true", "calls", "3", "mail", "0", "[3]", "12");

  @TempDir static Path folder;
  private static Path classes;

  @BeforeAll
  static void assemble() throws Exception {
    classes = StoredClasses.assemble("contract1", folder);
  }

  @Test
  void runWithNoAgent() throws Exception {
    String path = Jdk.path(classes, Jdk.AGENT_JAR);
    assertEquals(OUTPUT, Jdk.java(folder, "-cp", path, "Released").out().lines().toList());
  }

  /** The agent weaves them again, and so finds that the two refused methods can wait. */
  @Test
  void runUnderTheAgent() throws Exception {
    assertEquals(WOVEN_AGAIN, Jdk.java(folder, Jdk.AGENT, "-cp", classes, "Released").quietLines());
  }

  @Test
  void runAsUnderTheAgentOnceLinked() throws Exception {
    Jdk.java(folder, "-jar", Jdk.AGENT_JAR, "link", classes, "linked.jar").quietLines();
    assertEquals(WOVEN_AGAIN, Jdk.java(folder, "-cp", "linked.jar", "Released").quietLines());
  }

  @Test
  void cannotBeSavedUntilTheyAreWovenAgain() throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Saver.java"),
            """
        public class Saver {
          public static void main(String[] arguments) {
            dev.coro.Scheduler scheduler = new dev.coro.Scheduler();
            scheduler.start(() -> Released.down(1));
            dev.coro.save.Saves.builder().allow("Saver", "Released").build().save(scheduler, null);
          }
        }
        """);
    Path saver =
        Jdk.compile(
            folder.resolve("saver"), List.of(source), "-cp", Jdk.path(classes, Jdk.AGENT_JAR));
    Path woven = folder.resolve("woven");
    Jdk.java(folder, "-jar", Jdk.AGENT_JAR, "weave", saver, woven, "--class-path", classes);
    String error = Jdk.java(folder, "-cp", Jdk.path(woven, classes, Jdk.AGENT_JAR), "Saver").err();
    assertTrue(error.contains("Released was woven by coro 0.1. Weave it again"), error);
  }

  @Test
  void useAllOfTheContract() throws Exception {
    assertEquals(
        List.of(
            "diagnose/Notes.refused",
            "frame/Carrier.broken",
            "frame/Carrier.caught",
            "frame/Carrier.request",
            "frame/Carrier.rethrow",
            "frame/Carrier.takeDouble",
            "frame/Carrier.takeFloat",
            "frame/Carrier.takeInt",
            "frame/Carrier.takeLong",
            "frame/Carrier.takeObject",
            "frame/Frame.verify",
            "link/Bootstraps.call",
            "link/Bootstraps.defer",
            "link/Bootstraps.frame",
            "link/Bootstraps.function",
            "link/Bootstraps.typed"),
        StoredClasses.internalsUsedBy(classes));
  }
}
