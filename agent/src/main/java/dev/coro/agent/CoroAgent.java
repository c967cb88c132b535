package dev.coro.agent;

import dev.coro.agent.internal.launch.Installer;
import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;

/** The agent. Name this class as {@code Launcher-Agent-Class} in a jar that is to need no flag. */
public final class CoroAgent {
  private CoroAgent() {}

  /** Is called by the JVM for {@code -javaagent}. */
  public static void premain(@Nullable String options, Instrumentation instrumentation) {
    Installer.install(options, instrumentation);
  }

  /** Is called by the JVM for {@code Launcher-Agent-Class}. */
  public static void agentmain(@Nullable String options, Instrumentation instrumentation) {
    Installer.install(options, instrumentation);
  }
}
