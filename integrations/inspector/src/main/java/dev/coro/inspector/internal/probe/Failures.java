package dev.coro.inspector.internal.probe;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.inspect.Values;
import dev.coro.internal.schedule.Callbacks;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The failures so far, with those of one class and one place counted together. They are turned into
 * text at once, so that any thread can read them, even if no frame ever follows.
 */
public final class Failures {
  private static final int KEPT = 50;
  private static final int MAX_TRACE = 16_000;

  /** How many calls of a trace, from the innermost, make its place. */
  private static final int COMPARED = 12;

  private static final String NO_TRACE =
      "It has no stack trace. The JVM leaves that out of an exception that compiled code keeps throwing, unless it gets -XX:-OmitStackTraceInFastThrow.";

  private static final Set<String> ENTRIES =
      Set.of(Carrier.class.getName(), Callbacks.class.getName());

  /**
   * Failures that are alike.
   *
   * @param coroutine the name of the last that failed so; null for a callback
   * @param message that of the last
   * @param trace that of the first
   */
  public record Group(
      long id,
      long count,
      long firstFrame,
      long lastFrame,
      @Nullable String coroutine,
      String message,
      String trace) {}

  /** The groups are newest first. */
  public record Log(long total, List<Group> groups) {}

  private record Kind(String type, List<StackTraceElement> place) {}

  /** In the order of their last failures. Only the scheduler's thread changes it. */
  private final Map<Kind, Group> groups = new LinkedHashMap<>();

  private long total;

  void add(long frame, @Nullable String coroutine, Throwable thrown) {
    // An exception's methods are the program's code, so they are called with no lock held.
    Kind kind;
    String message;
    try {
      kind = new Kind(thrown.getClass().getName(), placeOf(thrown));
      message = Values.oneLine(thrown.toString());
    } catch (Throwable failure) {
      kind = new Kind(thrown.getClass().getName(), List.of());
      message = kind.type;
    }
    Group old = groups.get(kind);
    put(
        kind,
        old == null
            ? new Group(total + 1, 1, frame, frame, coroutine, message, print(thrown))
            : new Group(
                old.id, old.count + 1, old.firstFrame, frame, coroutine, message, old.trace));
  }

  /** Leaves out how the scheduler got there, which changes with the step and with profiling. */
  private static List<StackTraceElement> placeOf(Throwable thrown) {
    return Arrays.stream(thrown.getStackTrace())
        .takeWhile(call -> !ENTRIES.contains(call.getClassName()))
        .limit(COMPARED)
        .toList();
  }

  private synchronized void put(Kind kind, Group group) {
    total++;
    groups.remove(kind);
    groups.put(kind, group);
    if (groups.size() > KEPT) {
      groups.remove(groups.keySet().iterator().next());
    }
  }

  synchronized Log log() {
    List<Group> all = new ArrayList<>(groups.values());
    all.sort((a, b) -> Long.compare(b.id, a.id));
    return new Log(total, all);
  }

  private static String print(Throwable thrown) {
    StringWriter out = new StringWriter();
    try {
      thrown.printStackTrace(new PrintWriter(out));
      if (thrown.getStackTrace().length == 0) {
        out.append(NO_TRACE);
      }
    } catch (Throwable failure) {
      return thrown.getClass().getName() + ": printing it threw " + failure.getClass().getName();
    }
    String trace = out.toString();
    return trace.length() > MAX_TRACE ? trace.substring(0, MAX_TRACE) + "..." : trace;
  }
}
