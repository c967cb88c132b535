package dev.coro.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Jdk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Fails the build when the API differs from its checked-in dump. */
class PublicApiIT {
  private static final String DUMP = "integrations/acceptance/public-api.txt";
  private static final String BUILT = "integrations/acceptance/target/public-api.txt";

  @Test
  void isAsCheckedIn() throws Exception {
    List<String> lines = new ArrayList<>();
    lines.add("# The public API. PublicApiIT fails the build when the jars differ from this file.");
    lines.add("# To accept a change, run mvn verify, and copy target/public-api.txt over it.");
    lines.add("");
    lines.addAll(ApiDump.of(Jdk.AGENT_JAR));
    lines.addAll(ApiDump.of(Jdk.ROOT.resolve("integrations/junit/target/coro-junit.jar")));
    lines.addAll(ApiDump.of(Jdk.ROOT.resolve("integrations/inspector/target/coro-inspector.jar")));
    lines.addAll(
        ApiDump.of(Jdk.ROOT.resolve("integrations/gradle-plugin/target/coro-gradle-plugin.jar")));
    lines.addAll(
        GoalDump.of(Jdk.ROOT.resolve("integrations/maven-plugin/target/coro-maven-plugin.jar")));
    Path built = Files.writeString(Jdk.ROOT.resolve(BUILT), String.join("\n", lines));

    List<String> expected = Files.readAllLines(Jdk.ROOT.resolve(DUMP));
    List<String> actual = Files.readAllLines(built);
    String advice =
        "The API has changed. See how with\n  diff -u %1$s %2$s\nIf you mean it:\n  cp %2$s %1$s\n"
            .formatted(DUMP, BUILT);
    for (int i = 0; i < Math.max(expected.size(), actual.size()); i++) {
      assertEquals(line(expected, i), line(actual, i), advice + "Line " + (i + 1));
    }
  }

  private static String line(List<String> lines, int index) {
    return index < lines.size() ? lines.get(index) : "(the end)";
  }
}
