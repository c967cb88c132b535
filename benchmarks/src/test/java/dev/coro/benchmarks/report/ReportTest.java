package dev.coro.benchmarks.report;

import static dev.coro.benchmarks.plan.Contender.CORO;
import static dev.coro.benchmarks.plan.Contender.HAND;
import static dev.coro.benchmarks.plan.Contender.JACOCO;
import static dev.coro.benchmarks.plan.Contender.KOTLINX;
import static dev.coro.benchmarks.plan.Contender.NO_AGENT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.plan.Results;
import dev.coro.benchmarks.plan.Results.Cell;
import dev.coro.benchmarks.plan.Row;
import dev.coro.benchmarks.plan.Rows;
import java.io.StringReader;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class ReportTest {
  private final Results results = new Results();

  @Test
  void targetsAreJudgedInBothDirections() {
    add("flat", HAND, 10, 0);
    add("flat", CORO, 19, 0);
    add("flat", KOTLINX, 37, 0);
    results.addAllocation(new Cell("flat", CORO), 16);
    assertShows("| 10.0 ± 0.0 (0.53×) | 19.0 ± 0.0, 16 B |");
    assertShows("| at most 2× Hand-written | must | 1.90 ± 0.00× | met |");
    assertShows("| 2× as fast as kotlinx | must | 1.95 ± 0.00× | **missed** |");
    assertShows("| allocates nothing | must | 16.0 ± ? B | **missed**");
    assertShows("| 4× as fast as JDK Continuation | must | | not measured |");
  }

  @Test
  void aVerdictInsideTheErrorSaysSo() {
    add("flat", HAND, 10, 0);
    add("flat", CORO, 19, 3);
    assertShows("| met, but noise could change that |");
  }

  @Test
  void aSlowdownBeyondTheErrorIsNotNoise() {
    add("numeric-outside", NO_AGENT, 100, 1);
    add("numeric-outside", CORO, 101, 1);
    add("search-outside", NO_AGENT, 100, 1);
    add("search-outside", CORO, 110, 1);
    assertShows("| within noise of no agent | must | 1.01 ± 0.02× | met |");
    assertShows("| within noise of no agent | must | 1.10 ± 0.02× | **missed** |");
  }

  @Test
  void aWideErrorExcusesNoSlowdown() {
    add("numeric-outside", NO_AGENT, 100, 0);
    add("numeric-outside", CORO, 130, 50);
    assertShows("| **missed**, but noise could change that |");
  }

  @Test
  void aFailedCellMeetsNothing() {
    add("flat", HAND, 10, 0);
    add("flat", CORO, 1, 0);
    results.fail(new Cell("flat", CORO));
    assertShows("| **failed** |");
    assertShows("Must: 0 met, 0 missed");
  }

  @Test
  void startUpComparesWhatTheAgentsAdd() {
    add("start-demo", NO_AGENT, 100, 0);
    add("start-demo", CORO, 60, 0);
    add("start-demo", JACOCO, 90, 0);
    assertShows("| the demo | 100 ± 0 | +60.0 ± 0.0 | +90.0 ± 0.0 (1.50×) |");
    assertShows("| at most 0.5× JaCoCo | aim | 0.67 ± 0.00× | **missed** |");
  }

  @Test
  void theRowsHaveTheFiguresForEveryTarget() {
    for (Row row : Rows.all()) {
      for (Contender contender : row.contenders()) {
        add(row.id(), contender, 1, 0);
        results.addAllocation(new Cell(row.id(), contender), 0);
      }
    }
    Targets.all().forEach(target -> assertTrue(target.judge(results).isPresent(), target::text));
  }

  @Test
  void barsAreInProportionAndTextStaysText() throws Exception {
    add("flat", HAND, 10, 0);
    add("flat", CORO, 50, 0);
    String svg = Chart.svg(Rows.standard(), results, "<b> & 100%");
    Document chart =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg)));
    assertEquals(5, width(chart, 2) / width(chart, 1), 0.01);
    assertEquals("<b> & 100%", chart.getElementsByTagName("text").item(1).getTextContent());
  }

  private static double width(Document chart, int rectangle) {
    return Double.parseDouble(
        ((Element) chart.getElementsByTagName("rect").item(rectangle)).getAttribute("width"));
  }

  private void add(String row, Contender contender, double mean, double spread) {
    for (int i = 0; i < 6; i++) {
      List.of(mean - spread, mean + spread)
          .forEach(sample -> results.add(new Cell(row, contender), sample));
    }
  }

  private void assertShows(String expected) {
    String report = Tables.markdown(Rows.standard(), results).replaceAll(" +", " ");
    assertTrue(report.contains(expected), report);
  }
}
