package dev.coro.launch;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.agent.internal.cli.CommandLine;
import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import dev.coro.testing.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** A workspace for programs that are also woven at build time. */
abstract class WovenWorkspace extends Workspace {
  /** Weaves a folder into another beside it. */
  static Path weave(Path in) {
    Path out = in.resolveSibling(in.getFileName() + "-woven");
    CommandLine coro =
        new CommandLine(new PrintStream(OutputStream.nullOutputStream()), System.err);
    assertEquals(0, coro.run(List.of("weave", in.toString(), out.toString())));
    return out;
  }

  /** Runs {@code Main} with no agent, and with the agent's jar on the plain class path. */
  Outcome withNoAgent(Object... classPath) throws IOException, InterruptedException {
    return java("-cp", Jdk.path(Jdk.AGENT_JAR, Jdk.path(classPath)), "Main");
  }
}
