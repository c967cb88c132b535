package dev.coro.stored;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.testing.Jdk;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * A short run of the {@link Fuzzer}, in a heap of 128 MB. For a long one, run that class under the
 * agent.
 */
class FuzzerIT {
  @Test
  void aForgedSaveLoadsOrIsRefusedAndChangesNothing() throws Exception {
    Object classes = Jdk.locationOf(Fuzzer.class);
    String summary =
        Jdk.java(
                Jdk.ROOT.resolve("agent/target"),
                Jdk.AGENT,
                "-Xmx128m",
                "-cp",
                classes,
                Fuzzer.class.getName(),
                1,
                2_000,
                300)
            .quietLines()
            .get(0);
    for (String outcome : List.of("loaded", "CORRUPT", "FORBIDDEN", "INCOMPATIBLE")) {
      assertTrue(summary.contains(outcome), summary);
    }
  }
}
