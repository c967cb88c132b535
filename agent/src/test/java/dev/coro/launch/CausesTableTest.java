package dev.coro.launch;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.internal.diagnose.Cause;
import dev.coro.testing.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The table of causes in docs/limits.md says what the errors say, but for its code marks. */
class CausesTableTest {
  @Test
  void hasOneRowForEachCauseInItsOwnWords() throws IOException {
    List<String> rows =
        Files.readAllLines(Jdk.ROOT.resolve("docs/limits.md")).stream()
            .dropWhile(line -> !line.startsWith("| The method in the way |"))
            .skip(2)
            .takeWhile(line -> line.startsWith("|"))
            .map(line -> line.split(" ?\\| ?"))
            .map(cells -> plain("It " + cells[1] + ". " + cells[2]))
            .toList();
    assertEquals(
        Stream.of(Cause.values()).map(cause -> plain(cause.explain("It", ""))).toList(), rows);
  }

  private static String plain(String text) {
    return text.replaceAll("[`']", "");
  }
}
