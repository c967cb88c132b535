package dev.coro.inspector.internal.probe;

import dev.coro.internal.inspect.Values;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The latest failures. Each is printed only when a page first asks, so that a storm of them costs
 * little. For the scheduler's thread only, since an exception's message is the program's code.
 */
final class Failures {
  private static final int KEPT = 20;
  private static final int MAX_TRACE = 16_000;

  private static final class Entry {
    final long id;
    final long frame;
    final @Nullable String coroutine;
    final Throwable thrown;
    @Nullable String trace;

    Entry(long id, long frame, @Nullable String coroutine, Throwable thrown) {
      this.id = id;
      this.frame = frame;
      this.coroutine = coroutine;
      this.thrown = thrown;
    }

    Reading.Failure describe() {
      if (trace == null) {
        trace = print(thrown);
      }
      return new Reading.Failure(
          id, frame, coroutine == null ? null : Values.oneLine(coroutine), trace);
    }
  }

  private final ArrayDeque<Entry> entries = new ArrayDeque<>();
  private long total;

  void add(long frame, @Nullable String coroutine, Throwable thrown) {
    entries.addFirst(new Entry(++total, frame, coroutine, thrown));
    if (entries.size() > KEPT) {
      entries.removeLast();
    }
  }

  long total() {
    return total;
  }

  List<Reading.Failure> recent() {
    return List.copyOf(entries).stream().map(Entry::describe).toList();
  }

  private static String print(Throwable thrown) {
    StringWriter out = new StringWriter();
    try {
      thrown.printStackTrace(new PrintWriter(out));
    } catch (Throwable failure) {
      return thrown.getClass().getName() + ": printing it threw " + failure.getClass().getName();
    }
    String trace = out.toString();
    return trace.length() > MAX_TRACE ? trace.substring(0, MAX_TRACE) + "..." : trace;
  }
}
