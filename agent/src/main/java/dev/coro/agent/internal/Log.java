package dev.coro.agent.internal;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where the weaver's messages go. A warning about one subject is given once. */
public final class Log {
  private final Set<String> warned = ConcurrentHashMap.newKeySet();
  private final @Nullable Consumer<String> sink;
  private final boolean verbose;

  /** Logs to a sink, or with none to standard error. */
  public Log(@Nullable Consumer<String> sink, boolean verbose) {
    this.sink = sink;
    this.verbose = verbose;
  }

  public void warn(String subject, String message) {
    if (warned.add(subject)) {
      print(message);
    }
  }

  /** Logs what only {@code verbose} asks for. */
  public void note(String message) {
    if (verbose) {
      print(message);
    }
  }

  private void print(String message) {
    if (sink == null) {
      System.err.println("[coro] " + message);
    } else {
      sink.accept(message);
    }
  }
}
