package dev.coro.agent;

import dev.coro.agent.internal.cli.CommandLine;
import java.util.List;

/** The entry point of {@code java -jar coro-agent.jar}, which weaves and checks ahead of time. */
public final class Main {
  private Main() {}

  /** Runs a command, and exits with 1 if {@code check} finds a fault, or 2 for bad input. */
  public static void main(String[] arguments) {
    int status = new CommandLine(System.out, System.err).run(List.of(arguments));
    if (status != 0) {
      System.exit(status);
    }
  }
}
