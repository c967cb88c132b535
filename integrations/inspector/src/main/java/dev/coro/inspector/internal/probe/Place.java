package dev.coro.inspector.internal.probe;

import dev.coro.internal.frame.MethodNames;

/**
 * A line of the program, in the words of the page.
 *
 * @param method such as {@code Boss.attack}
 * @param line such as {@code :12}; empty if unknown
 * @param full as in a stack trace
 */
public record Place(String method, String file, String line, String full) {
  /** Stands for a coroutine that is in none of the program's methods. */
  public static final Place NOWHERE = new Place("(in coro)", "", "", "");

  public static Place of(StackTraceElement at) {
    String type = at.getClassName().substring(at.getClassName().lastIndexOf('.') + 1);
    return new Place(
        type
            + "."
            + MethodNames.asInJava(at.getMethodName())
                .replaceFirst("^lambda\\$(.+)\\$\\d+$", "$1 λ"),
        at.getFileName() == null ? "" : at.getFileName(),
        at.getLineNumber() > 0 ? ":" + at.getLineNumber() : "",
        at.toString());
  }
}
