package dev.coro.benchmarks;

import dev.coro.benchmarks.measure.Checkout;
import dev.coro.benchmarks.measure.FileMeter;
import dev.coro.benchmarks.measure.FrameTimer;
import dev.coro.benchmarks.measure.HeapMeter;
import dev.coro.benchmarks.measure.Settings;
import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.plan.Results;
import dev.coro.benchmarks.plan.Results.Cell;
import dev.coro.benchmarks.plan.Row;
import dev.coro.benchmarks.plan.Section;
import dev.coro.benchmarks.startup.FirstUseTimer;
import dev.coro.benchmarks.startup.LaunchTimer;
import java.io.IOException;
import java.util.List;

/**
 * Takes the measurements in rounds of one fork for each cell, so that a slow minute of the machine
 * does not fall on one contender alone. A failure is recorded, and the rest go on.
 */
final class Schedule {
  static final int GROWTH_FORKS = 2;

  private final Checkout checkout;
  private final Settings settings;
  private final Results results = new Results();

  Schedule(Checkout checkout, Settings settings) {
    this.checkout = checkout;
    this.settings = settings;
  }

  Results measure(List<Row> rows) throws IOException {
    for (int round = 1; round <= settings.forks(); round++) {
      for (Row row : rows) {
        if (round <= rounds(row)) {
          System.err.printf("%s, round %d of %d%n", row.id(), round, rounds(row));
          measure(row);
        }
      }
    }
    return results;
  }

  private int rounds(Row row) {
    if (!(row.job() instanceof Row.Frames || row.job() instanceof Row.Storing)) {
      return 1;
    }
    return row.section() == Section.GROWTH
        ? Math.min(GROWTH_FORKS, settings.forks())
        : settings.forks();
  }

  private void measure(Row row) throws IOException {
    try {
      if (row.job() instanceof Row.Launch launch) {
        new LaunchTimer(checkout, settings).measure(row, launch, results);
      } else if (row.job() instanceof Row.FirstUse use) {
        new FirstUseTimer(checkout, settings).measure(row, use, results);
      } else {
        forkEach(row);
      }
    } catch (IllegalStateException e) {
      fail(row, row.contenders(), e);
    }
  }

  private void forkEach(Row row) {
    for (Contender contender : row.contenders()) {
      if (!results.hasFailed(new Cell(row.id(), contender))) {
        fork(row, contender);
      }
    }
  }

  private void fork(Row row, Contender contender) {
    try {
      if (row.job() instanceof Row.Frames frames) {
        new FrameTimer(checkout, settings).measure(row, frames, contender, results);
      } else if (row.job() instanceof Row.Storing storing) {
        new FrameTimer(checkout, settings).measure(row, storing, contender, results);
      } else if (row.job() instanceof Row.FileSize file) {
        FileMeter.measure(row, file, contender, checkout, settings, results);
      } else if (row.job() instanceof Row.Footprint footprint) {
        HeapMeter.measure(row, footprint, contender, checkout, settings, results);
      }
    } catch (IllegalStateException e) {
      fail(row, List.of(contender), e);
    }
  }

  private void fail(Row row, List<Contender> contenders, IllegalStateException cause) {
    contenders.forEach(contender -> results.fail(new Cell(row.id(), contender)));
    System.err.printf(
        "%s failed for %s: %s%n",
        row.id(), contenders.stream().map(Contender::id).toList(), cause.getMessage());
  }
}
