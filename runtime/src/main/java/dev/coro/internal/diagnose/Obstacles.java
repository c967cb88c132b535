package dev.coro.internal.diagnose;

import dev.coro.internal.diagnose.Notes.Note;
import dev.coro.internal.link.StandInTable;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the frame in the way of a wait, among the originals between it and the nearest twin. */
final class Obstacles {
  /** These are true of a class, but its method may have a twin all the same. */
  private static final Set<Cause> UNCERTAIN = Set.of(Cause.HOT_SWAPPED, Cause.NOT_SHOWN);

  private Obstacles() {}

  static String explain(WaitStack stack) {
    List<StackFrame> frames = stack.frames();
    int originals = stack.originals().size();
    for (int i = 0; i < originals; i++) {
      if (frames.get(i).getClassName().startsWith("org.mockito.")) {
        return Cause.MOCKITO.explain(outermostInside(stack, i), "");
      }
    }
    // The nearest twin is a suspect too: it calls originals while it holds a monitor.
    List<StackFrame> suspects = frames.subList(0, Math.min(originals + 1, frames.size()));
    Set<String> locking = HeldMonitors.holders();
    for (int i = 0; i < suspects.size(); i++) {
      String certain = certain(stack, i, locking);
      if (certain != null) {
        return certain;
      }
    }
    return MissingTwins.explain(suspects, stack);
  }

  /** Returns whether a class is in a module that keeps the runtime from its twins. */
  static boolean isClosed(Class<?> type) {
    return !type.getModule().isOpen(type.getPackageName(), Obstacles.class.getModule());
  }

  private static @Nullable String certain(WaitStack stack, int index, Set<String> locking) {
    StackFrame frame = stack.frames().get(index);
    if (WaitStack.isJdk(frame)) {
      return explainJdk(stack, index, locking);
    }
    if (WaitStack.isOurs(frame)) {
      return WaitStack.polls(frame)
          ? Cause.CONDITION.explain(outermostInside(stack, index), "")
          : null;
    }
    String subject = WaitStack.describe(frame);
    if (frame.getMethodName().equals("<init>")) {
      return Cause.CONSTRUCTOR.explain(subject, "");
    }
    if (frame.getMethodName().equals("<clinit>")) {
      return Cause.STATIC_INITIALIZER.explain(subject, "");
    }
    if (locking.contains(HeldMonitors.key(frame.toStackTraceElement()))) {
      return Cause.MONITOR.explain(subject, "");
    }
    Note note = Notes.about(frame);
    return note == null || UNCERTAIN.contains(note.cause())
        ? null
        : note.cause().explain(subject, note.detail());
  }

  /**
   * Explains a run of JDK frames by its outermost, which is the one that the program called.
   * Returns null if that may have a stand-in which its caller was in no position to use.
   */
  private static @Nullable String explainJdk(WaitStack stack, int first, Set<String> locking) {
    List<StackFrame> frames = stack.frames();
    int last = first;
    while (last + 1 < frames.size() && WaitStack.isJdk(frames.get(last + 1))) {
      last++;
    }
    StackFrame called = frames.get(last);
    String name = called.getClassName();
    StackFrame caller = stack.programFrom(last);
    if (caller != null
        && mayHaveStandIn(called)
        && (!WaitStack.isTwin(caller)
            || locking.contains(HeldMonitors.key(caller.toStackTraceElement())))) {
      return null;
    }
    String subject = caller == null ? stack.site() : WaitStack.describe(caller);
    Cause cause = Cause.JDK_CALLBACK;
    if (Proxy.isProxyClass(called.getDeclaringClass())) {
      cause = Cause.PROXY;
    } else if (name.startsWith("java.util.stream.")) {
      cause = Cause.STREAM;
    } else if (name.startsWith("java.lang.reflect.") || name.startsWith("java.lang.invoke.")) {
      cause = Cause.REFLECTION;
    }
    return cause.explain(subject, name + "." + called.getMethodName());
  }

  private static boolean mayHaveStandIn(StackFrame called) {
    return StandInTable.mayHaveStandIn(
        called.getDeclaringClass(), called.getMethodName(), called.getMethodType());
  }

  /** Describes the program's outermost method inside the frame at an index. */
  private static String outermostInside(WaitStack stack, int index) {
    for (int i = index - 1; i >= 0; i--) {
      if (!WaitStack.isJdk(stack.frames().get(i))) {
        return WaitStack.describe(stack.frames().get(i));
      }
    }
    return stack.site();
  }
}
