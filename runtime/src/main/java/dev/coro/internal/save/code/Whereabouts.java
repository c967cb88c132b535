package dev.coro.internal.save.code;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.MethodNames;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.script.Value;

/** The steps in an error's path from a coroutine to one value of one of its calls. */
record Whereabouts(Frame call, Pause pause, int index) {
  @Override
  public String toString() {
    if (pause.isOfRecord()) {
      return "";
    }
    StackTraceElement place = call.layout().place(call.pc);
    String line = place.getLineNumber() < 0 ? "" : ":" + place.getLineNumber();
    String file = place.getFileName() == null ? "" : "(" + place.getFileName() + line + ")";
    return Origins.shortName(place.getClassName())
        + "."
        + MethodNames.readable(place.getMethodName())
        + file
        + " > "
        + nameOf(pause.held.values().get(index));
  }

  private static String nameOf(Value value) {
    if (value.name().isEmpty()) {
      return value.isOperand() ? "a pending operand" : "a loop or finally block";
    }
    return value.place() == Value.THIS ? value.name() : "local " + value.name();
  }
}
