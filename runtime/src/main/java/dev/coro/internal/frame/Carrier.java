package dev.coro.internal.frame;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs strands, and is the register file that their twins share. A scheduler has one carrier, and
 * so has each generator.
 *
 * <p>To suspend, a wait sets {@link #request} and returns. Each twin on the thread's stack sees
 * that, saves itself and returns too. To resume, the carrier calls the innermost frame alone; when
 * that call ends, it hands the result or exception to the caller's frame, in a loop.
 */
public abstract class Carrier {
  /** The most calls that may wait in one strand. */
  public static final int MAX_DEPTH = 250_000;

  /** How often a strand may swallow the error that stops it before it is dropped. */
  protected static final int MAX_SWALLOWED = 1_000;

  /** Replaces the request of a strand that is deeper than {@link #MAX_DEPTH}. */
  protected static final int TOO_DEEP = -1;

  /** The request of a {@link DeferredCall}. No subclass gets to see it. */
  static final int DEFERRED = -2;

  /** Why the running strand is suspending, in the subclass's terms; 0 if it is not. */
  public int request;

  /** What a twin caught while it was saving itself. The strand is then beyond repair. */
  public @Nullable Throwable broken;

  private long primitive;
  private @Nullable Object reference;
  private @Nullable Throwable thrown;
  private @Nullable Throwable stitched;

  /** The number of frames that this suspension has added, and the last one if there are several. */
  private int added;

  private @Nullable Frame outermost;

  protected Carrier() {}

  /** Returns null. In a twin of the runtime, the weaver replaces this call with the carrier. */
  public static @Nullable Carrier here() {
    return null;
  }

  /** The one primitive wait. The weaver makes each call of it a point of suspension. */
  public final void suspend(int request) {
    this.request = request;
  }

  /** Returns the strand that is running. */
  protected abstract Strand running();

  /** Returns what a strand is to the user. */
  protected abstract String describe(Strand strand);

  /** Prepares a suspended strand for being stopped, and returns what its wait is to throw. */
  protected abstract Error beforeStop(Strand strand);

  /**
   * Runs a new strand until it suspends, leaving a request, or ends.
   *
   * @param body an {@code OfCall} if it has a result, and else an {@code OfRun}
   */
  protected final void begin(Strand strand, FunctionObject body) {
    try {
      if (body instanceof FunctionObject.OfCall valued) {
        reference = valued.call(this, null, 0);
      } else {
        ((FunctionObject.OfRun) body).run(this, null, 0);
      }
    } catch (Throwable failure) {
      caughtFromTwin(failure);
    }
    if (request != 0) {
      if (added == 0) {
        ResultFrame.push(this, 'V', 'V'); // the routine was a bare wait, which has no frame
      }
      link(strand, null);
      makeDeferredCalls(strand);
    }
  }

  /** Runs a suspended strand until it suspends again, leaving a request, or ends. */
  protected final void resume(Strand strand) {
    Frame frame = top(strand);
    call(frame);
    complete(strand, frame);
  }

  /** Returns the frame at which a suspended strand is to be resumed. */
  @SuppressWarnings("NullAway")
  protected static Frame top(Strand strand) {
    return strand.top;
  }

  /**
   * The first half of {@link #resume}, which needs only the {@link #top}. Returns true if that call
   * has suspended again with this request, which is then taken; nothing more is to be done.
   */
  protected final boolean repeats(Frame top, int wanted) {
    try {
      top.resume(this); // not through call(), so that the JIT profiles this site on its own
    } catch (Throwable failure) {
      caughtFrom(top, failure);
    }
    return takeIfSame(wanted);
  }

  /** The end of {@link #repeats}, for whoever has resumed the call in another way. */
  protected final boolean takeIfSame(int wanted) {
    if (request == wanted && added == 0 && broken == null) {
      request = 0;
      return true;
    }
    return false;
  }

  /** The second half. */
  protected final void complete(Strand strand, Frame resumed) {
    if (request == 0 || added != 0 || broken != null) {
      proceed(strand, resumed);
      makeDeferredCalls(strand);
    }
  }

  /** As {@link #resume(Strand)}, but the strand's wait throws. */
  protected final void resumeThrowing(Strand strand, Throwable failure) {
    Frame frame = Objects.requireNonNull(strand.top);
    thrown = failure;
    stitched = failure;
    callUnlessSkipped(frame);
    proceed(strand, frame);
    makeDeferredCalls(strand);
  }

  /** Returns what the wait throws that has asked for {@link #TOO_DEEP}. */
  protected static Error overflowOf(Strand strand) {
    Error error =
        new StackOverflowError(
            "more than "
                + MAX_DEPTH
                + " calls are under way in one coroutine: is this a runaway recursion?");
    error.setStackTrace(Traces.places(strand, Traces.MAX_LENGTH));
    return error;
  }

  /**
   * Throws a stop at each wait of a suspended strand until it has ended. One that keeps swallowing
   * them is given up, with no more of it run.
   *
   * @return null, or the report of a strand that was given up
   */
  protected final @Nullable RuntimeException unwindStrand(Strand strand) {
    int stops = 0;
    do {
      request = 0;
      Error stop = beforeStop(strand);
      if (stops++ == MAX_SWALLOWED) {
        return drop(strand);
      }
      resumeThrowing(strand, stop);
    } while (request != 0);
    return null;
  }

  private RuntimeException drop(Strand strand) {
    RuntimeException report =
        new IllegalStateException(
            describe(strand)
                + " swallowed CoroutineStopped "
                + MAX_SWALLOWED
                + " times and was dropped. Throw it again where you catch it, or catch Exception and not Throwable.");
    report.setStackTrace(Traces.places(strand, Traces.MAX_LENGTH));
    strand.dropFrames();
    return report;
  }

  /** Returns the request, which is 0 if the strand has ended, and clears it. */
  protected final int takeRequest() {
    int taken = request;
    request = 0;
    return taken;
  }

  /** Returns what left the strand that has just ended, if anything did, and forgets it. */
  protected final @Nullable Throwable takeFailure() {
    Throwable failure = thrown;
    if (failure != null) {
      thrown = null;
      stitched = null;
    }
    return failure;
  }

  /** Goes on after the call of a frame has come back: links new frames, or returns to callers. */
  private void proceed(Strand strand, Frame resumed) {
    Frame frame = resumed;
    while (request == 0) {
      Frame caller = frame.caller;
      if (caller == null) {
        strand.dropFrames();
        stitched = null;
        return;
      }
      strand.release(frame, caller);
      frame = caller;
      callUnlessSkipped(frame);
    }
    link(strand, frame);
  }

  private void makeDeferredCalls(Strand strand) {
    while (request == DEFERRED) {
      request = 0;
      Frame frame = Objects.requireNonNull(strand.top);
      call(frame);
      proceed(strand, frame);
    }
  }

  /** An exception passes a call with no handler at no cost. */
  private void callUnlessSkipped(Frame frame) {
    if (thrown == null || frame.layout().isGuarded(frame.pc)) {
      call(frame);
    } else {
      frame.clear();
    }
  }

  private void call(Frame frame) {
    try {
      frame.resume(this);
    } catch (Throwable failure) {
      caughtFrom(frame, failure);
    }
  }

  /** Takes what has come out of the call of a frame. */
  protected final void caughtFrom(Frame frame, Throwable failure) {
    caughtFromTwin(failure);
    stitch(failure, frame);
    frame.clear();
  }

  private void caughtFromTwin(Throwable failure) {
    if (request == 0) {
      thrown = failure;
    } else {
      broken = failure;
    }
  }

  /** Completes a suspension: hangs the new frames, if any, below the one that was resumed. */
  private void link(Strand strand, @Nullable Frame resumed) {
    if (added == 0) {
      if (strand.top != resumed) {
        strand.top = resumed;
      }
    } else {
      if (resumed != null) { // else the strand is new, and so is that frame
        linkLastAdded(strand, resumed);
      }
      strand.depth += added;
      added = 0;
      if (strand.depth > MAX_DEPTH) {
        request = TOO_DEEP;
      }
    }
    if (outermost != null || reference != null || stitched != null) {
      outermost = null;
      reference = null;
      stitched = null;
    }
    if (broken != null) {
      thrown = broken instanceof LinkageError unlinked ? Renaming.explain(unlinked) : broken;
      broken = null;
      request = 0;
      strand.dropFrames();
    }
  }

  @SuppressWarnings("NullAway") // a frame has been added
  private void linkLastAdded(Strand strand, Frame caller) {
    Frame last = added == 1 ? strand.top : outermost;
    if (last.caller != caller) {
      last.caller = caller;
    }
  }

  private void stitch(Throwable failure, @Nullable Frame resumed) {
    if (resumed != null && failure != stitched) {
      stitched = failure;
      Traces.stitch(failure, resumed);
    }
  }

  // What follows is called by generated code.

  /** Returns a finished frame of this class from the running strand, if it has one. */
  public final @Nullable Frame reuse(Class<?> type) {
    return running().spare(type);
  }

  /** Adds the frame of a call that suspends for the first time. Callees come before callers. */
  public final void push(Frame frame) {
    Strand strand = running();
    if (added > 0) {
      linkLastAdded(strand, frame);
      outermost = frame;
    } else if (strand.top != frame) {
      strand.top = frame;
    }
    added++;
  }

  /** Completes the stack trace of an exception that a twin has caught. */
  public final void caught(Throwable failure) {
    stitch(failure, running().innermost());
  }

  /** Throws what the resumed wait or call has to throw, if anything. */
  public final void rethrow() throws Throwable {
    Throwable failure = thrown;
    if (failure != null) {
      thrown = null;
      throw failure;
    }
  }

  public final void giveInt(int result) {
    primitive = result;
  }

  public final void giveLong(long result) {
    primitive = result;
  }

  public final void giveFloat(float result) {
    primitive = Float.floatToRawIntBits(result);
  }

  public final void giveDouble(double result) {
    primitive = Double.doubleToRawLongBits(result);
  }

  public final void giveObject(@Nullable Object result) {
    reference = result;
  }

  public final int takeInt() {
    return (int) primitive;
  }

  public final long takeLong() {
    return primitive;
  }

  public final float takeFloat() {
    return Float.intBitsToFloat((int) primitive);
  }

  public final double takeDouble() {
    return Double.longBitsToDouble(primitive);
  }

  public final @Nullable Object takeObject() {
    Object result = reference;
    reference = null;
    return result;
  }
}
