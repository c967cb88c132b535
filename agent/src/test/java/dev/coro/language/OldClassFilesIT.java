package dev.coro.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An old library in the middle of a waiting chain. */
class OldClassFilesIT {
  @ParameterizedTest
  @ValueSource(ints = {50, 51})
  void waitsIfItHasStackMaps(int version) throws Exception {
    assertEquals(List.of("109 in frame 3"), run(version, "StackMapTable").quietLines());
  }

  @Test
  void isNamedInTheErrorIfItHasNone() throws Exception {
    for (int version : new int[] {49, 50}) {
      String message = run(version, "SomethingElse").out();
      for (String part : List.of("Relay.repeat", "no stack maps", "version " + version)) {
        assertTrue(message.contains(part), message);
      }
    }
  }

  /** The JVM ignores an attribute whose name it does not know. */
  private static Outcome run(int version, String stackMapsName) throws Exception {
    Path classes = Jdk.compile(Fixtures.folder("old"), Fixtures.sources("old"));
    for (String name : List.of("Relay.class", "Relay$Task.class")) {
      Path file = classes.resolve(name);
      String bytes = Files.readString(file, ISO_8859_1).replace("StackMapTable", stackMapsName);
      Files.write(file, Weaving.withVersion(bytes.getBytes(ISO_8859_1), version));
    }
    return Jdk.java(classes, Comparison.QUICK, Jdk.AGENT, "-cp", classes, "ThroughRelay");
  }
}
