package dev.coro.benchmarks.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The samples of one run. A cell that failed even once gives no figure. */
public final class Results {
  /** One contender in one row. */
  public record Cell(String row, Contender contender) {
    @Override
    public String toString() {
      return row + ":" + contender.id();
    }
  }

  private final Map<Cell, List<Double>> values = new HashMap<>();
  private final Map<Cell, List<Double>> allocations = new HashMap<>();
  private final Set<Cell> failures = new LinkedHashSet<>();

  /** Adds a sample, in the unit of the row's section. */
  public void add(Cell cell, double value) {
    values.computeIfAbsent(cell, unused -> new ArrayList<>()).add(value);
  }

  public void addAllocation(Cell cell, double bytesPerOperation) {
    allocations.computeIfAbsent(cell, unused -> new ArrayList<>()).add(bytesPerOperation);
  }

  public void fail(Cell cell) {
    failures.add(cell);
  }

  public Optional<Figure> value(Cell cell) {
    return figure(values, cell);
  }

  public Optional<Figure> allocation(Cell cell) {
    return figure(allocations, cell);
  }

  public boolean hasFailed(Cell cell) {
    return failures.contains(cell);
  }

  public List<Cell> failures() {
    return List.copyOf(failures);
  }

  private Optional<Figure> figure(Map<Cell, List<Double>> samples, Cell cell) {
    return hasFailed(cell)
        ? Optional.empty()
        : Optional.ofNullable(samples.get(cell)).map(Figure::of);
  }
}
