package dev.coro.internal.diagnose;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.Frame;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The part of the thread's stack between a wait and whatever runs it.
 *
 * @param frames innermost first, from the wait's caller to just inside the boundary
 */
record WaitStack(List<StackFrame> frames, Boundary boundary) {
  static final String TWIN_PARAMETERS =
      Carrier.class.descriptorString() + Frame.class.descriptorString() + "I";

  enum Boundary {
    NONE,
    CALLBACK,
    COROUTINE,
    GENERATOR;

    boolean isStrand() {
      return this == COROUTINE || this == GENERATOR;
    }
  }

  static WaitStack walk(Class<?> generators, Class<?> callbacks) {
    List<StackFrame> all = new ArrayList<>();
    StackWalker.getInstance(
            Set.of(
                StackWalker.Option.RETAIN_CLASS_REFERENCE, StackWalker.Option.SHOW_REFLECT_FRAMES))
        .forEach(all::add);
    int end = 0;
    while (end < all.size()
        && all.get(end).getDeclaringClass() != Carrier.class
        && all.get(end).getDeclaringClass() != callbacks) {
      end++;
    }
    int outer = end;
    while (outer < all.size() && all.get(outer).getDeclaringClass() == Carrier.class) {
      outer++;
    }
    Boundary boundary = Boundary.NONE;
    if (outer < all.size()) {
      boundary =
          outer == end
              ? Boundary.CALLBACK
              : all.get(outer).getDeclaringClass() == generators
                  ? Boundary.GENERATOR
                  : Boundary.COROUTINE;
    }
    int start = 0;
    while (start < end && Contract.isRuntime(all.get(start).getDeclaringClass())) {
      start++;
    }
    // Drop what leads from the boundary to the program's first method.
    while (end > start && isPlumbing(all.get(end - 1))) {
      end--;
    }
    return new WaitStack(all.subList(start, end), boundary);
  }

  private static boolean isPlumbing(StackFrame frame) {
    return (isOurs(frame) && !polls(frame)) || isJdk(frame);
  }

  /** Returns whether this is the runtime, testing a condition. */
  static boolean polls(StackFrame frame) {
    return Polling.class.isAssignableFrom(frame.getDeclaringClass());
  }

  static boolean isJdk(StackFrame frame) {
    Class<?> type = frame.getDeclaringClass();
    ClassLoader loader = type.getClassLoader();
    return loader == null
        || loader == ClassLoader.getPlatformClassLoader()
        || Proxy.isProxyClass(type)
        || type.getName().startsWith("jdk.internal.reflect.");
  }

  static boolean isOurs(StackFrame frame) {
    return Contract.isRuntime(frame.getDeclaringClass())
        || Frame.class.isAssignableFrom(frame.getDeclaringClass());
  }

  static boolean isTwin(StackFrame frame) {
    return descriptor(frame).contains(TWIN_PARAMETERS + ")");
  }

  /** Later JDKs load a descriptor's classes. A method for which that fails cannot be a twin. */
  static String descriptor(StackFrame frame) {
    try {
      return frame.getDescriptor();
    } catch (LinkageError | TypeNotPresentException absent) {
      return "()V";
    }
  }

  static String describe(StackFrame frame) {
    StackTraceElement at = frame.toStackTraceElement();
    return new StackTraceElement(
            at.getClassName(), at.getMethodName(), at.getFileName(), at.getLineNumber())
        .toString();
  }

  /** Returns the frames that are not twins, from the wait outward. */
  List<StackFrame> originals() {
    int count = 0;
    while (count < frames.size() && !isTwin(frames.get(count))) {
      count++;
    }
    return frames.subList(0, count);
  }

  /** Returns the innermost frame of the program's own, at or outside an index. */
  @Nullable StackFrame programFrom(int index) {
    for (StackFrame frame : frames.subList(index, frames.size())) {
      if (!isJdk(frame) && !isOurs(frame)) {
        return frame;
      }
    }
    return null;
  }

  @Nullable Class<?> callerClass() {
    StackFrame caller = programFrom(0);
    return caller == null ? null : caller.getDeclaringClass();
  }

  String site() {
    StackFrame caller = programFrom(0);
    return caller == null ? "a method reference" : describe(caller);
  }
}
