package dev.coro.agent.internal.check;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * A wait that fails whenever it is reached along a chain of calls.
 *
 * @param explanation why, and the fix
 * @param chain from the wait outward
 */
public record Finding(String explanation, List<StackTraceElement> chain) {
  static final Comparator<Finding> ORDER =
      Comparator.comparing(Finding::file)
          .thenComparingInt(Finding::line)
          .thenComparing(Finding::explanation);

  /** Returns it as a compiler would print it, with a label such as "warning: " after its place. */
  public String describe(String label) {
    return file() + ":" + line() + ": " + label + explanation + trace(chain);
  }

  static String trace(List<StackTraceElement> chain) {
    StringBuilder text = new StringBuilder();
    chain.forEach(place -> text.append(System.lineSeparator()).append("    at ").append(place));
    return text.toString();
  }

  private String file() {
    return Objects.requireNonNullElse(chain.get(0).getFileName(), chain.get(0).getClassName());
  }

  private int line() {
    return Math.max(0, chain.get(0).getLineNumber());
  }
}
