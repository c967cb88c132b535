package dev.coro.internal.diagnose;

import dev.coro.internal.diagnose.Notes.Note;
import dev.coro.internal.link.Signatures;
import dev.coro.internal.link.Twins;
import java.io.File;
import java.lang.StackWalker.StackFrame;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Explains a failed wait that has only ordinary methods in its way: one of them lacks a twin. */
final class MissingTwins {
  private MissingTwins() {}

  /** Blames the innermost method that has no twin, or else the twin that called an original. */
  static String explain(List<StackFrame> suspects, WaitStack stack) {
    List<StackFrame> program = new ArrayList<>(suspects);
    program.removeIf(frame -> WaitStack.isOurs(frame) || WaitStack.isJdk(frame));
    if (program.isEmpty()) {
      return Cause.UNFORESEEN.explain(stack.site(), "");
    }
    for (StackFrame frame : program) {
      try {
        frame.getMethodType();
      } catch (LinkageError | TypeNotPresentException absent) {
        return Cause.ABSENT_TYPE.explain(WaitStack.describe(frame), absent.toString());
      }
    }
    int blamed = 0;
    while (blamed < program.size() - 1 && hasTwin(program.get(blamed))) {
      blamed++;
    }
    Note note = Notes.about(program.get(blamed));
    if (note == null) {
      note = Notes.hasAgent() ? underAgent(program, blamed) : wovenAhead(program, blamed);
    }
    return note.cause().explain(WaitStack.describe(program.get(blamed)), note.detail());
  }

  private static Note underAgent(List<StackFrame> program, int blamed) {
    Note note = blamed == 0 ? null : Notes.aboutCall(program.get(blamed), program.get(blamed - 1));
    return note != null ? note : new Note(Cause.UNFORESEEN, "");
  }

  private static Note wovenAhead(List<StackFrame> program, int blamed) {
    Class<?> type = program.get(blamed).getDeclaringClass();
    if (Obstacles.isClosed(type)) {
      return new Note(Cause.CLOSED_MODULE, "");
    }
    List<String> absent = Signatures.absentFor(type);
    if (WaitStack.isTwin(program.get(blamed)) && !absent.isEmpty()) {
      return new Note(Cause.ABSENT_TYPE, String.join(", ", absent));
    }
    Class<?> waiting = program.get(0).getDeclaringClass();
    String home = location(waiting);
    // A host that is woven, and so knows coro, cannot be woven together with its plugins.
    boolean host = type.getClassLoader() != waiting.getClassLoader() && Twins.isWoven(type);
    if (host || !isLibrary(program.get(blamed), home)) {
      return new Note(Cause.NOT_WOVEN, "");
    }
    return new Note(
        Cause.LIBRARY_NOT_WOVEN, libraries(program.subList(blamed, program.size()), home));
  }

  /** Names each library in the way, with its outermost method: the one that the program knows. */
  private static String libraries(List<StackFrame> frames, String home) {
    Map<String, String> entries = new LinkedHashMap<>();
    for (StackFrame frame : frames) {
      if (isLibrary(frame, home) && !WaitStack.isTwin(frame) && !hasTwin(frame)) {
        String jar = location(frame.getDeclaringClass());
        entries.put(
            jar, jar + ", entered at " + frame.getClassName() + "." + frame.getMethodName());
      }
    }
    return entries.isEmpty()
        ? location(frames.get(0).getDeclaringClass())
        : String.join("; ", entries.values());
  }

  private static boolean isLibrary(StackFrame frame, String home) {
    String location = location(frame.getDeclaringClass());
    return !location.isEmpty() && !location.equals(home);
  }

  /** Returns a class's jar or folder, or an empty string if it has none. */
  private static String location(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    if (source == null || source.getLocation() == null) {
      return "";
    }
    try {
      return new File(source.getLocation().toURI()).getPath();
    } catch (URISyntaxException | IllegalArgumentException notAPlainFile) {
      return source.getLocation().toString();
    }
  }

  private static boolean hasTwin(StackFrame frame) {
    Class<?> type = frame.getDeclaringClass();
    return Twins.of(type, frame.getMethodName(), frame.getMethodType(), true) != null
        || Twins.of(type, frame.getMethodName(), frame.getMethodType(), false) != null;
  }
}
