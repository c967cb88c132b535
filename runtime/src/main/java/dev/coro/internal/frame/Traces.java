package dev.coro.internal.frame;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns chains of frames into stack traces. */
public final class Traces {
  /** The most waiting callers that go into an exception's trace. The JVM has the same limit. */
  static final int MAX_LENGTH = 1024;

  private Traces() {}

  /** Returns up to {@code limit} frames of a strand, innermost first. */
  public static List<Frame> frames(Strand strand, int limit) {
    return chain(strand.innermost(), limit);
  }

  /** Returns where a strand waits in its own code, innermost first. */
  public static StackTraceElement[] places(Strand strand, int limit) {
    List<StackTraceElement> places = new ArrayList<>();
    for (Frame frame : frames(strand, limit)) {
      if (!Contract.isRuntime(frame.layout().host())) {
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
      for (int i = 0; i < trace.size(); i++) {
        if (trace.get(i).getClassName().contains(Contract.CLASS_INFIX)
            || trace.get(i).getClassName().equals(DeferredCall.class.getName())) {
          replace(failure, trace, i, chain(resumed, MAX_LENGTH));
          return;
        }
      }
    } catch (RuntimeException | VirtualMachineError e) {
      // The failure matters more than its trace: it may override getStackTrace, or be an overflow.
    }
  }

  private static void replace(
      Throwable failure, List<StackTraceElement> trace, int at, List<Frame> chain) {
    // An exception can be older than the resumed call, and so name the frame of one of its callers.
    for (int i = 0; i < chain.size(); i++) {
      if (chain.get(i).getClass().getName().equals(trace.get(at).getClassName())) {
        List<StackTraceElement> stitched = new ArrayList<>(trace.subList(0, at));
        for (Frame caller : chain.subList(i + 1, chain.size())) {
          if (!(caller instanceof ResultFrame || caller instanceof DeferredCall)) {
            stitched.add(caller.layout().place(caller.pc));
          }
        }
        stitched.addAll(trace.subList(at + 1, trace.size()));
        failure.setStackTrace(stitched.toArray(new StackTraceElement[0]));
        return;
      }
    }
  }

  private static List<Frame> chain(@Nullable Frame innermost, int limit) {
    List<Frame> frames = new ArrayList<>();
    for (Frame frame = innermost; frame != null && frames.size() < limit; frame = frame.caller) {
      frames.add(frame);
    }
    return frames;
  }
}
