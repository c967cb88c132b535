package dev.coro.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.plan.Row;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
  @Test
  void filtersPickRowsAndContenders() {
    List<Row> rows = CommandLine.parse("deep*:coro", "deep:hand").rows();
    assertEquals(List.of("deep", "deep-100k", "deep-1m"), rows.stream().map(Row::id).toList());
    assertEquals(List.of(Contender.HAND, Contender.CORO), rows.get(0).contenders());
    assertEquals(List.of(Contender.CORO), rows.get(1).contenders());
  }

  @Test
  void aStartUpRowKeepsItsBaseline() {
    assertEquals(
        List.of(Contender.NO_AGENT, Contender.CORO),
        CommandLine.parse("start-demo:coro").rows().get(0).contenders());
  }

  @Test
  void smallLeavesOutTheLargeRows() {
    assertTrue(CommandLine.parse().rows().stream().anyMatch(Row::isLarge));
    assertFalse(CommandLine.parse("--small").rows().stream().anyMatch(Row::isLarge));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      flot            | No row is named 'flot'. The rows are: flat, deep
      timed:javaflow  | It has: hand, coro, kotlinx.
      --forks=0       | --forks takes a whole number
      --fast          | See --help.
      --small flat-1m | --small leaves out every row
      """)
  void aMistakeIsExplained(String arguments, String expected) {
    String message =
        assertThrows(IllegalArgumentException.class, () -> CommandLine.parse(arguments.split(" ")))
            .getMessage();
    assertTrue(message.contains(expected), message);
  }
}
