package dev.coro.benchmarks.report;

import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.plan.Figure;
import dev.coro.benchmarks.plan.Results;
import dev.coro.benchmarks.plan.Results.Cell;
import dev.coro.benchmarks.plan.Row;
import dev.coro.benchmarks.plan.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes the results, and the verdict on each target of the rows that ran, as Markdown. */
public final class Tables {
  private Tables() {}

  public static String markdown(List<Row> rows, Results results) {
    StringBuilder out = new StringBuilder();
    for (Section section : Section.values()) {
      List<Row> members = rows.stream().filter(row -> row.section() == section).toList();
      if (!members.isEmpty()) {
        out.append("### ")
            .append(section.title())
            .append("\n\n")
            .append(figures(members, results))
            .append('\n');
      }
    }
    return out.append(targets(rows, results)).toString();
  }

  private static String figures(List<Row> rows, Results results) {
    List<Contender> columns =
        rows.stream().flatMap(row -> row.contenders().stream()).distinct().sorted().toList();
    Grid grid = new Grid();
    List<String> header = new ArrayList<>(List.of("Work (" + rows.get(0).section().unit() + ")"));
    columns.forEach(contender -> header.add(contender.title()));
    grid.add(header);
    for (Row row : rows) {
      List<String> line = new ArrayList<>(List.of(row.title()));
      columns.forEach(contender -> line.add(cell(row, contender, results)));
      grid.add(line);
    }
    return grid.markdown();
  }

  private static String cell(Row row, Contender contender, Results results) {
    Cell cell = new Cell(row.id(), contender);
    Optional<Figure> value = results.value(cell);
    if (value.isEmpty()) {
      return results.hasFailed(cell) ? "**failed**" : "";
    }
    boolean addition = row.section().isAddition(contender);
    StringBuilder text = new StringBuilder(addition && value.get().mean() >= 0 ? "+" : "");
    text.append(Numbers.withError(value.get()));
    results
        .allocation(cell)
        .ifPresent(bytes -> text.append(", ").append(Numbers.bytes(bytes.mean())));
    if (contender != Contender.CORO && addition == row.section().isAddition(Contender.CORO)) {
      results
          .value(new Cell(row.id(), Contender.CORO))
          .filter(ours -> ours.mean() > 0)
          .ifPresent(
              ours ->
                  text.append(" (")
                      .append(Numbers.plain(value.get().over(ours).mean()))
                      .append("×)"));
    }
    return text.toString();
  }

  private static String targets(List<Row> rows, Results results) {
    List<Target> targets =
        Targets.all().stream()
            .filter(target -> rows.stream().anyMatch(row -> row.id().equals(target.row())))
            .toList();
    if (targets.isEmpty()) {
      return "";
    }
    Grid grid = new Grid();
    grid.add(List.of("Row", "Target", "Kind", "Measured", "Verdict"));
    for (Target target : targets) {
      Optional<Target.Verdict> verdict = target.judge(results);
      grid.add(
          List.of(
              target.row(),
              target.text(),
              target.required() ? "must" : "aim",
              verdict.map(found -> Numbers.withError(found.measured()) + target.unit()).orElse(""),
              verdict.map(Tables::words).orElse("not measured")));
    }
    return "### Targets\n\n%s\nMust: %s. Aims: %s.\n"
        .formatted(grid.markdown(), count(targets, true, results), count(targets, false, results));
  }

  private static String words(Target.Verdict verdict) {
    return (verdict.met() ? "met" : "**missed**")
        + (verdict.clear() ? "" : ", but noise could change that");
  }

  private static String count(List<Target> targets, boolean required, Results results) {
    List<Optional<Target.Verdict>> verdicts =
        targets.stream()
            .filter(target -> target.required() == required)
            .map(target -> target.judge(results))
            .toList();
    long met = verdicts.stream().flatMap(Optional::stream).filter(Target.Verdict::met).count();
    long unmeasured = verdicts.stream().filter(Optional::isEmpty).count();
    return "%d met, %d missed, %d not measured"
        .formatted(met, verdicts.size() - met - unmeasured, unmeasured);
  }
}
