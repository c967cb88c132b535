package dev.coro.benchmarks.report;

import dev.coro.benchmarks.plan.Figure;
import dev.coro.benchmarks.plan.Results;
import java.util.Optional;
import java.util.function.Function;

/**
 * A bound on something that follows from the results.
 *
 * @param required true for what must be reached, false for an aim
 * @param quantity empty if a figure that it needs was not measured
 */
record Target(
    String row,
    String text,
    boolean required,
    Function<Results, Optional<Figure>> quantity,
    String unit,
    Bound bound,
    double limit) {
  /** The most that can pass for noise. Otherwise a wide error would excuse anything. */
  private static final double NOISE = 0.05;

  enum Bound {
    AT_MOST,
    AT_LEAST,
    ABOVE,
    /** At most the limit, give or take the error, which counts up to {@link #NOISE}. */
    WITHIN_ERROR
  }

  /**
   * The means decide whether a target is met.
   *
   * @param clear whether the limit is outside the error, so that noise did not decide it
   */
  record Verdict(Figure measured, boolean met, boolean clear) {}

  Target asAim() {
    return new Target(row, text, false, quantity, unit, bound, limit);
  }

  Optional<Verdict> judge(Results results) {
    return quantity.apply(results).map(this::judge);
  }

  private Verdict judge(Figure figure) {
    double excess = figure.mean() - limit;
    boolean met =
        switch (bound) {
          case AT_MOST -> excess <= 0;
          case AT_LEAST -> excess >= 0;
          case ABOVE -> excess > 0;
          case WITHIN_ERROR -> excess <= 0 || excess <= Math.min(figure.error(), NOISE);
        };
    boolean clear =
        bound == Bound.WITHIN_ERROR
            ? figure.error() <= NOISE || Math.abs(excess) >= figure.error()
            : Math.abs(excess) >= figure.error();
    return new Verdict(figure, met, clear);
  }
}
