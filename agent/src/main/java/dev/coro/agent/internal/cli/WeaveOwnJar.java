package dev.coro.agent.internal.cli;

import dev.coro.agent.internal.ahead.Exclusions;
import dev.coro.agent.internal.ahead.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * A step of the build: weaves the runtime inside the agent's jar, so that it works with no agent.
 */
public final class WeaveOwnJar {
  private WeaveOwnJar() {}

  public static void main(String[] arguments) throws IOException {
    Consumer<String> failing =
        warning -> {
          throw new IllegalStateException(warning);
        };
    try (Program program =
        Program.open(Path.of(arguments[0]), List.of(), Exclusions.NONE, failing)) {
      program.weaveInPlace();
    }
  }
}
