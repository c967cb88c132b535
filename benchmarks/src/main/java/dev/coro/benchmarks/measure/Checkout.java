package dev.coro.benchmarks.measure;

import java.nio.file.Files;
import java.nio.file.Path;

/** Where the build leaves the things that are measured. */
public record Checkout(Path root) {
  public Path agent() {
    return built("agent/target/coro-agent.jar");
  }

  public Path demo() {
    return built("demo/target/coro-demo.jar");
  }

  public Path jacoco() {
    return built("benchmarks/target/jacoco/jacoco-agent.jar");
  }

  public Path classes() {
    return built("benchmarks/target/classes");
  }

  /** The folder with libGDX, Guava, Gson and Jackson. */
  public Path libraries() {
    return built("benchmarks/target/game-libraries");
  }

  /** A folder, which may not exist yet, for files that a run makes. */
  public Path output(String name) {
    return root.resolve("benchmarks/target").resolve(name);
  }

  private Path built(String name) {
    Path path = root.resolve(name);
    if (!Files.exists(path)) {
      throw new IllegalStateException(
          path + " is missing. Run: mvn -Pbenchmarks -DskipTests package");
    }
    return path;
  }
}
