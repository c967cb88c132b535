package dev.coro.internal.frame;

import org.jspecify.annotations.Nullable;

/**
 * The heap frames of one coroutine or generator: the chain of calls that wait, and spares to reuse.
 *
 * <p>A spare stays in the list while it is in use, and keeps its link to its caller while it is
 * not. So a loop that calls a helper writes no reference at all, and pays for no GC barrier.
 */
public abstract class Strand {
  private static final int MAX_SPARES = 20;

  /** The innermost frame. While the strand runs, this may be a spare whose call has just ended. */
  @Nullable Frame top;

  int depth;
  private @Nullable Frame spares;

  protected Strand() {}

  /** Returns the innermost frame whose call has not ended. */
  final @Nullable Frame innermost() {
    Frame frame = top;
    while (frame != null && frame.pc == Frame.FREE) {
      frame = frame.caller;
    }
    return frame;
  }

  final @Nullable Frame spare(Class<?> type) {
    Frame last = top;
    if (last != null && last.getClass() == type && last.pc == Frame.FREE) {
      return last;
    }
    for (Frame frame = spares; frame != null; frame = after(frame)) {
      if (frame.getClass() == type && frame.pc == Frame.FREE) {
        return frame;
      }
    }
    return null;
  }

  /** Ends the call of a frame that has a caller. */
  final void release(Frame frame, Frame caller) {
    frame.pc = Frame.FREE;
    depth--;
    if (frame.nextSpare == null) {
      releaseFirstTime(frame, caller);
    }
  }

  private void releaseFirstTime(Frame frame, Frame caller) {
    top = caller;
    frame.caller = null;
    if (frame.layout().isPermanent()
        || ClassLifetimes.outlives(frame.layout().host(), rootHost(caller))) {
      keep(frame);
    } else {
      forgetCallersOfSpares();
    }
  }

  final void dropFrames() {
    top = null;
    spares = null;
    depth = 0;
  }

  private void keep(Frame frame) {
    frame.nextSpare = spares == null ? frame : spares;
    spares = frame;
    Frame last = frame;
    for (int i = 1; i < MAX_SPARES && last != null; i++) {
      last = after(last);
    }
    Frame oldest = last == null ? null : after(last);
    if (last != null && oldest != null) {
      oldest.nextSpare = null;
      last.nextSpare = last;
    }
  }

  private void forgetCallersOfSpares() {
    for (Frame frame = spares; frame != null; frame = after(frame)) {
      if (frame.pc == Frame.FREE) {
        frame.caller = null;
      }
    }
  }

  /** Returns the class of the outermost call, or one of the runtime's if that is far away. */
  private Class<?> rootHost(Frame from) {
    if (depth > 2 * MAX_SPARES) {
      return Strand.class;
    }
    Frame root = from;
    while (root.caller != null) {
      root = root.caller;
    }
    return root.layout().host();
  }

  private static @Nullable Frame after(Frame spare) {
    return spare.nextSpare == spare ? null : spare.nextSpare;
  }
}
