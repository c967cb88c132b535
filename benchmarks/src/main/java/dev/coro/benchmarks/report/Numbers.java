package dev.coro.benchmarks.report;

import dev.coro.benchmarks.plan.Figure;
import java.math.BigDecimal;
import java.util.Locale;

/** Writes numbers to about three digits, the same in every locale. */
final class Numbers {
  private Numbers() {}

  static String plain(double value) {
    return fixed(value, decimals(value));
  }

  static String withError(Figure figure) {
    int decimals = decimals(figure.mean());
    String error = Double.isNaN(figure.error()) ? "?" : fixed(figure.error(), decimals);
    return fixed(figure.mean(), decimals) + " ± " + error;
  }

  static String bytes(double bytes) {
    return (bytes < Targets.NO_BYTES ? "0" : fixed(bytes, bytes < 10 ? 2 : 0)) + " B";
  }

  /** A limit as it was written, with no trailing zeros. */
  static String exact(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  static String fixed(double value, int decimals) {
    return String.format(Locale.ROOT, "%." + decimals + "f", value);
  }

  private static int decimals(double value) {
    return Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2;
  }
}
