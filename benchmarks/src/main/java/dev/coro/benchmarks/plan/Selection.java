package dev.coro.benchmarks.plan;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns filters of the form {@code ROW[:CONTENDER,...]} into the rows to measure. */
public final class Selection {
  private Selection() {}

  /**
   * With no filters, gives the standard rows. A {@code *} in a row's name stands for any text.
   *
   * @param small whether to leave out the large rows
   * @throws IllegalArgumentException if a filter names nothing that can run
   */
  public static List<Row> of(List<String> filters, boolean small) {
    Map<Row, Set<Contender>> chosen = new HashMap<>();
    if (filters.isEmpty()) {
      Rows.standard().forEach(row -> chosen.put(row, Set.copyOf(row.contenders())));
    }
    filters.forEach(filter -> choose(filter, chosen));
    List<Row> rows = new ArrayList<>();
    for (Row row : Rows.all()) {
      Set<Contender> wanted = chosen.get(row);
      if (wanted != null && !(small && row.isLarge())) {
        rows.add(
            row.with(
                row.contenders().stream()
                    .filter(
                        c ->
                            wanted.contains(c)
                                || (row.section() == Section.START_UP && c == Contender.NO_AGENT))
                    .filter(Contender::runsOnThisJdk)
                    .toList()));
      }
    }
    if (rows.isEmpty()) {
      throw new IllegalArgumentException("--small leaves out every row that was named. Drop it.");
    }
    return rows;
  }

  private static void choose(String filter, Map<Row, Set<Contender>> chosen) {
    String[] parts = filter.split(":", 2);
    Pattern name = Pattern.compile(Pattern.quote(parts[0]).replace("*", "\\E.*\\Q"));
    List<Row> rows = Rows.all().stream().filter(row -> name.matcher(row.id()).matches()).toList();
    if (rows.isEmpty()) {
      throw new IllegalArgumentException(
          "No row is named '%s'. The rows are: %s."
              .formatted(parts[0], Rows.all().stream().map(Row::id).collect(joining(", "))));
    }
    List<Contender> present =
        rows.stream()
            .flatMap(row -> row.contenders().stream())
            .filter(Contender::runsOnThisJdk)
            .distinct()
            .toList();
    List<Contender> wanted =
        parts.length == 1
            ? present
            : List.of(parts[1].split(",", -1)).stream()
                .map(id -> find(id, parts[0], present))
                .toList();
    for (Row row : rows) {
      if (row.contenders().stream().anyMatch(wanted::contains)) {
        chosen.computeIfAbsent(row, unused -> EnumSet.noneOf(Contender.class)).addAll(wanted);
      }
    }
  }

  private static Contender find(String id, String row, List<Contender> present) {
    return present.stream()
        .filter(contender -> contender.id().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "'%s' has no contender '%s' on JDK %d. It has: %s."
                        .formatted(
                            row,
                            id,
                            Runtime.version().feature(),
                            present.stream().map(Contender::id).collect(joining(", ")))));
  }
}
