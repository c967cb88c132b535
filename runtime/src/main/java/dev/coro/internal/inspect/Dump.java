package dev.coro.internal.inspect;

import dev.coro.internal.frame.MethodNames;
import java.util.List;

/** Writes the text of {@code Scheduler.dump()}. */
public final class Dump {
  private static final int MAX_CALLS = 64;

  private Dump() {}

  public static String of(SchedulerView view, long frame) {
    int count = view.count();
    StringBuilder out =
        new StringBuilder(
            "Frame "
                + frame
                + ": "
                + count
                + (count == 1 ? " live coroutine\n" : " live coroutines\n"));
    for (Snapshot coroutine : view.coroutines(0, count, MAX_CALLS + 1, true)) {
      out.append("\n#")
          .append(coroutine.id())
          .append(" \"")
          .append(Values.oneLine(coroutine.name()))
          .append("\" ");
      out.append(
          coroutine.awaited().isEmpty()
              ? "is running"
              : "waits for " + Values.oneLine(coroutine.awaited()));
      out.append(coroutine.remaining().isEmpty() ? "" : ", " + coroutine.remaining() + " left");
      out.append(coroutine.parent() == 0 ? "" : ", child of #" + coroutine.parent());
      out.append(", in \"").append(Values.oneLine(coroutine.scopeName())).append('"');
      out.append(coroutine.paused() ? ", paused\n" : "\n");
      List<Snapshot.Call> calls = coroutine.calls();
      for (Snapshot.Call call : calls.subList(0, Math.min(calls.size(), MAX_CALLS))) {
        out.append("    at ").append(asInJava(call.place())).append('\n');
        call.locals()
            .forEach(
                (name, value) ->
                    out.append("        ").append(name).append(" = ").append(value).append('\n'));
      }
      out.append(calls.size() > MAX_CALLS ? "    ...\n" : "");
    }
    return out.toString();
  }

  private static StackTraceElement asInJava(StackTraceElement place) {
    String method = MethodNames.asInJava(place.getMethodName());
    return method.equals(place.getMethodName())
        ? place
        : new StackTraceElement(
            place.getClassName(), method, place.getFileName(), place.getLineNumber());
  }
}
