package dev.coro.benchmarks.plan;

import java.util.List;
import org.openjdk.jmh.util.ListStatistics;

/**
 * A mean, and half the width of its 99.9% confidence interval, as JMH gives it. The error is NaN
 * when there are too few samples.
 */
public record Figure(double mean, double error) {
  public static Figure of(List<Double> samples) {
    ListStatistics statistics = new ListStatistics();
    samples.forEach(statistics::addValue);
    return new Figure(statistics.getMean(), statistics.getMeanErrorAt(0.999));
  }

  /** The ratio, with the two errors taken as independent. */
  public Figure over(Figure other) {
    double ratio = mean / other.mean;
    return new Figure(ratio, Math.hypot(error, ratio * other.error) / Math.abs(other.mean));
  }
}
