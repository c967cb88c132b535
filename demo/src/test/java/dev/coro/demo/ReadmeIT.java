package dev.coro.demo;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ReadmeIT {
  @Test
  void theScriptBesideThePictureIsTheOneThatTheGameRuns() throws IOException {
    Path root = Path.of(System.getProperty("coro.root"));
    String readme = Files.readString(root.resolve("README.md"));
    int start = readme.indexOf("void flower()");
    String shown = readme.substring(start, readme.indexOf("```", start));
    String source =
        Files.readString(
            root.resolve("demo/src/main/java/dev/coro/demo/arena/script/Attacks.java"));
    assertTrue(source.contains(shown.indent(2)), shown);
  }
}
