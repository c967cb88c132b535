package dev.coro.internal.frame;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns chains of frames into stack traces. */
public final class Traces {
  /** The most waiting callers that go into an exception's trace. The JVM has the same limit. */
  public static final int MAX_LENGTH = 1024;

  private Traces() {}

  /** Returns the saved call at which a suspended strand waits. */
  public static @Nullable Frame innermost(Strand strand) {
    return strand.innermost();
  }

  /** Returns the nearest of the program's own calls, from this one outwards. */
  public static @Nullable Frame ownCall(@Nullable Frame from) {
    Frame frame = from;
    while (frame != null && frame.layout().isOfRuntime()) {
      frame = frame.caller;
    }
    return frame;
  }

  /** Returns the nearest of the program's own calls that waits for this one. */
  public static @Nullable Frame ownCaller(Frame frame) {
    return ownCall(frame.caller);
  }

  /** As {@link #ownCall}, but returns the call itself if the program has none. */
  public static Frame ownCallOrSame(Frame from) {
    Frame own = from.caller == null ? null : ownCall(from); // which spares most a virtual call
    return own == null ? from : own;
  }

  /** Returns up to {@code limit} frames of a strand, innermost first. */
  public static List<Frame> frames(Strand strand, int limit) {
    return chain(strand.innermost(), limit);
  }

  /** Returns where a strand waits in its own code, innermost first. */
  public static StackTraceElement[] places(Strand strand, int limit) {
    List<StackTraceElement> places = new ArrayList<>();
    for (Frame frame : frames(strand, limit)) {
      if (!frame.layout().isOfRuntime()) {
        places.add(frame.layout().place(frame.pc));
      }
    }
    return places.toArray(new StackTraceElement[0]);
  }

  /**
   * Puts the waiting callers into an exception's trace, in place of the element of the frame class
   * that resumed its method. With that element gone, a second call changes nothing.
   */
  static void stitch(Throwable failure, Frame resumed) {
    try {
      List<StackTraceElement> trace = Arrays.asList(failure.getStackTrace());
      List<Frame> chain = chain(resumed, MAX_LENGTH);
      // An exception can be older than the resumed call, and so name the frame of one of its
      // callers.
      Map<String, Integer> innermost = new HashMap<>();
      for (int i = chain.size() - 1; i >= 0; i--) {
        innermost.put(chain.get(i).getClass().getName(), i);
      }
      for (int i = 1; i < trace.size(); i++) {
        Integer found = innermost.get(trace.get(i - 1).getClassName());
        if (found != null && trace.get(i).getClassName().equals(Carrier.class.getName())) {
          replace(failure, trace, i, chain.subList(found + 1, chain.size()));
          return;
        }
      }
    } catch (RuntimeException | VirtualMachineError e) {
      // The failure matters more than its trace: it may override getStackTrace, or be an overflow.
    }
  }

  /** Replaces the elements of the frame class that end at an index. */
  private static void replace(
      Throwable failure, List<StackTraceElement> trace, int end, List<Frame> callers) {
    int start = end - 1;
    while (start > 0
        && trace.get(start - 1).getClassName().equals(trace.get(start).getClassName())) {
      start--;
    }
    List<StackTraceElement> stitched = new ArrayList<>(trace.subList(0, start));
    for (Frame caller : callers) {
      if (!(caller instanceof BuiltInCall)) {
        stitched.add(caller.layout().place(caller.pc));
      }
    }
    stitched.addAll(trace.subList(end, trace.size()));
    failure.setStackTrace(stitched.toArray(new StackTraceElement[0]));
  }

  private static List<Frame> chain(@Nullable Frame innermost, int limit) {
    List<Frame> frames = new ArrayList<>();
    for (Frame frame = innermost; frame != null && frames.size() < limit; frame = frame.caller) {
      frames.add(frame);
    }
    return frames;
  }
}
