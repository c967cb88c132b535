package dev.coro.benchmarks.measure;

import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.plan.Row;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Starts JVMs of the JDK that runs this one. */
public final class Jvm {
  private static final int PATIENCE_MINUTES = 2;

  /** What a JVM wrote to standard output, and its wall time from start to exit. */
  public record Run(String output, double millis) {}

  private Jvm() {}

  /** The flags of a fork. The agent is the only one that differs between contenders. */
  static List<String> flags(
      Row.Job job, Contender contender, int heapMegabytes, Checkout checkout, Settings settings) {
    List<String> flags = new ArrayList<>();
    // A fixed heap that is touched in advance: those who allocate do not pay for page faults too.
    flags.addAll(
        List.of("-Xms" + heapMegabytes + "m", "-Xmx" + heapMegabytes + "m", "-XX:+AlwaysPreTouch"));
    // With a small young generation, a million JDK continuations never settle: each collection
    // makes them allocate new stacks, which brings on the next one.
    flags.add("-Xmn" + heapMegabytes / 2 + "m");
    if (Contender.JDK.runsOnThisJdk()) {
      flags.add("--add-exports=java.base/jdk.internal.vm=ALL-UNNAMED");
      flags.add("--sun-misc-unsafe-memory-access=allow"); // JMH uses it.
    }
    flags.addAll(settings.jvmFlags());
    if (contender == Contender.CORO) {
      // The agent sees only coro's contender. JMH refuses a twin among its generated methods, and
      // scanning the rivals' jars would only delay the warm-up. The start-up rows have no options.
      flags.add("-javaagent:" + checkout.agent() + "=" + agentOptions(job));
    }
    return flags;
  }

  private static String agentOptions(Row.Job job) {
    if (job instanceof Row.Storing || job instanceof Row.FileSize) {
      return "include=dev.coro.benchmarks.saving";
    }
    String include = "include=dev.coro.benchmarks.coro,include=dev.coro.benchmarks.compute";
    return job instanceof Row.Frames frames && frames.savable() ? include + ",saves" : include;
  }

  /**
   * Runs {@code java} to its end.
   *
   * @throws IllegalStateException with all its output, if it fails or hangs
   */
  public static Run run(List<String> arguments) {
    List<String> command = new ArrayList<>(arguments);
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    try {
      Path out = Files.createTempFile("coro-benchmark", ".out");
      Path err = Files.createTempFile("coro-benchmark", ".err");
      try {
        return run(command, out, err);
      } finally {
        Files.delete(out);
        Files.delete(err);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Run run(List<String> command, Path out, Path err) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
    long start = System.nanoTime();
    Process process = builder.start();
    try {
      boolean ended = process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES);
      double millis = (System.nanoTime() - start) / 1e6;
      if (!ended || process.exitValue() != 0) {
        throw new IllegalStateException(
            "%s: %s%n%s%s"
                .formatted(
                    ended
                        ? "Exit code " + process.exitValue()
                        : "No end after " + PATIENCE_MINUTES + " minutes",
                    String.join(" ", command),
                    read(out),
                    read(err)));
      }
      return new Run(read(out), millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("Interrupted", e);
    } finally {
      process.destroyForcibly();
    }
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
  }
}
