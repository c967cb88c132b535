package dev.coro.benchmarks.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A Markdown table, padded so that it also reads well in a terminal. The header comes first. */
final class Grid {
  private final List<List<String>> lines = new ArrayList<>();

  void add(List<String> cells) {
    lines.add(cells);
  }

  String markdown() {
    int[] widths = new int[lines.get(0).size()];
    for (List<String> line : lines) {
      Arrays.setAll(widths, i -> Math.max(widths[i], line.get(i).length()));
    }
    List<List<String>> all = new ArrayList<>(lines);
    all.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());
    StringBuilder out = new StringBuilder();
    for (List<String> line : all) {
      for (int i = 0; i < widths.length; i++) {
        out.append("| ")
            .append(line.get(i))
            .append(" ".repeat(widths[i] - line.get(i).length() + 1));
      }
      out.append("|\n");
    }
    return out.toString();
  }
}
