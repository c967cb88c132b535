package dev.coro.benchmarks.report;

import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.plan.Figure;
import dev.coro.benchmarks.plan.Results;
import dev.coro.benchmarks.plan.Results.Cell;
import dev.coro.benchmarks.plan.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Draws the results as SVG: a panel of bars for each row that compares something. Every panel has
 * its own linear scale from zero.
 */
public final class Chart {
  private static final int COLUMNS = 2;
  private static final int MARGIN = 20;
  private static final int PANEL_WIDTH = 440;
  private static final int LABEL_WIDTH = 115;
  private static final int BAR_WIDTH = 205;
  private static final int LINE = 18;

  private record Bar(Contender contender, Figure figure, String label) {
    double error() {
      return Double.isNaN(figure.error()) ? 0 : figure.error();
    }
  }

  private record Panel(String title, List<Bar> bars) {}

  private final StringBuilder body = new StringBuilder();

  private Chart() {}

  public static String svg(List<Row> rows, Results results, String caption) {
    List<Panel> panels =
        rows.stream()
            .map(row -> panel(row, results))
            .filter(panel -> panel.bars().size() > 1)
            .toList();
    Chart chart = new Chart();
    chart.text(
        MARGIN,
        28,
        "font-size='15' font-weight='bold'",
        "Shorter is better. Whiskers show the 99.9% confidence interval.");
    chart.text(MARGIN, 46, "fill='#57606a'", caption);
    int top = 78;
    int tallest = 0;
    for (int i = 0; i < panels.size(); i++) {
      if (i % COLUMNS == 0) {
        top += tallest;
        tallest = 0;
      }
      chart.draw(panels.get(i), MARGIN + i % COLUMNS * PANEL_WIDTH, top);
      tallest = Math.max(tallest, (panels.get(i).bars().size() + 2) * LINE);
    }
    return String.format(
        Locale.ROOT,
        """
        <svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d' \
        role='img' font-family='sans-serif' font-size='12' fill='#1f2328'>
        <title>coro beside its rivals</title>
        <rect width='%1$d' height='%2$d' fill='#ffffff'/>
        %3$s</svg>
        """,
        2 * MARGIN + COLUMNS * PANEL_WIDTH,
        top + tallest,
        chart.body);
  }

  private static Panel panel(Row row, Results results) {
    boolean additions = row.section().isAddition(Contender.CORO);
    List<Bar> bars = new ArrayList<>();
    for (Contender contender : row.contenders()) {
      Cell cell = new Cell(row.id(), contender);
      String bytes =
          results.allocation(cell).map(figure -> ", " + Numbers.bytes(figure.mean())).orElse("");
      if (row.section().isAddition(contender) == additions) {
        results
            .value(cell)
            .ifPresent(
                figure ->
                    bars.add(
                        new Bar(
                            contender,
                            figure,
                            Numbers.plain(figure.mean()) + " " + row.section().unit() + bytes)));
      }
    }
    return new Panel((additions ? "start-up added: " : "") + row.title(), bars);
  }

  private void draw(Panel panel, int left, int top) {
    text(left, top, "font-weight='bold'", panel.title());
    double longest =
        panel.bars().stream()
            .mapToDouble(bar -> bar.figure().mean() + bar.error())
            .max()
            .orElseThrow();
    double scale = longest > 0 ? BAR_WIDTH / longest : 0;
    int zero = left + LABEL_WIDTH;
    int y = top;
    for (Bar bar : panel.bars()) {
      y += LINE;
      double mean = bar.figure().mean();
      double low = zero + Math.max(0, mean - bar.error()) * scale;
      double high = zero + Math.max(0, mean + bar.error()) * scale;
      String colour = bar.contender() == Contender.CORO ? "#0969da" : "#afb8c1";
      text(zero - 6, y, "text-anchor='end'", bar.contender().title());
      element(
          "<rect x='%d' y='%d' width='%.1f' height='13' fill='%s'/>",
          zero, y - 11, Math.max(0, mean) * scale, colour);
      element("<path d='M%.1f %.1fH%.1f' stroke='#1f2328'/>", low, y - 4.5, high);
      text((int) high + 6, y, "fill='#57606a'", bar.label());
    }
  }

  private void text(int x, int y, String attributes, String text) {
    element(
        "<text x='%d' y='%d' %s>%s</text>",
        x, y, attributes, text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void element(String format, Object... arguments) {
    body.append(String.format(Locale.ROOT, format, arguments)).append('\n');
  }
}
