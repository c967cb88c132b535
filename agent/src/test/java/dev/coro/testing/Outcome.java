package dev.coro.testing;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** How a process ended, and what it printed. */
public record Outcome(int exit, String out, String err) {
  private static final int LIMIT_MINUTES = 10;

  /** Runs a process to its end. */
  public static Outcome of(ProcessBuilder builder) throws IOException, InterruptedException {
    Path out = Files.createTempFile("coro", ".out");
    Path err = Files.createTempFile("coro", ".err");
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      if (!process.waitFor(LIMIT_MINUTES, TimeUnit.MINUTES)) {
        throw new AssertionError(builder.command() + " hangs:\n" + read(out) + read(err));
      }
      return new Outcome(process.exitValue(), read(out), read(err));
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  /**
   * Returns the lines of standard output, and fails unless the process ended well and in silence.
   */
  public List<String> quietLines() {
    if (exit != 0 || !err.isEmpty()) {
      throw new AssertionError("exit " + exit + "\n" + out + err);
    }
    return out.lines().toList();
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\r\n", "\n");
  }
}
