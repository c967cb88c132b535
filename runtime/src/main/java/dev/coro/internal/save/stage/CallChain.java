package dev.coro.internal.save.stage;

import dev.coro.internal.frame.BuiltInCall;
import dev.coro.internal.frame.DeferredCall;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.ResultFrame;
import dev.coro.internal.save.code.CallChanges;
import dev.coro.internal.save.code.Calls;
import dev.coro.internal.save.code.LoadedCall;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.schedule.Migration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The saved calls of one coroutine or generator, innermost first, on their way out of a file. Each
 * is a {@link LoadedCall}, or a {@link BuiltInCall} that is whole already.
 */
final class CallChain {
  /** The record of {@code withoutDrift}, and its local that says if it began that. */
  private static final String WITHOUT_DRIFT = "without drift";

  private static final String OUTERMOST = "outermost";

  /** A {@code TaskImage} or a {@code Stored.WithCalls}. */
  final Object owner;

  private final @Nullable Object[] calls;

  /** The index of the innermost call that has not been dropped. */
  private int first;

  private CallChain(Object owner, @Nullable Object[] calls) {
    this.owner = owner;
    this.calls = calls;
  }

  /** A deferred call only lets a result pass by now, so a save leaves it out. */
  static void write(List<Frame> calls, Calls generated, Output out) {
    int count = 0;
    for (int i = 0; i < calls.size(); i++) {
      count += calls.get(i) instanceof DeferredCall ? 0 : 1;
    }
    out.writeInt(count);
    for (int i = 0; i < calls.size(); i++) {
      Frame call = calls.get(i);
      if (call instanceof BuiltInCall && !(call instanceof DeferredCall)) {
        out.ref(call, "");
      } else if (!(call instanceof DeferredCall)) {
        generated.write(call, out);
      }
    }
  }

  static CallChain read(Object owner, Input in) {
    int count = in.readCount();
    if (count > in.refsLeft()) {
      throw Refusal.corrupt("a coroutine has too few calls");
    }
    @Nullable Object[] calls = new Object[count];
    for (int i = 0; i < count; i++) {
      calls[i] = Calls.read(in);
      if (!(calls[i] instanceof LoadedCall || calls[i] instanceof BuiltInCall)) {
        throw Refusal.corrupt("a coroutine waits in something that is no call");
      }
    }
    return new CallChain(owner, calls);
  }

  /** Returns an owner's step in a path, and then that of the call which holds the reference. */
  static String describeSaved(String owner, IntFunction<@Nullable Object> references, int ordinal) {
    String call = Calls.describeSaved(references, ordinal);
    return call.isEmpty() ? owner : owner + " > " + call;
  }

  /**
   * Strands each of the program's calls that waits in something which no longer fits it.
   *
   * @param lost the built-in calls whose lambda is gone, each with that problem
   * @return the problem, if no call of the program's is there to take it
   */
  @Nullable String checkLinks(Map<Object, String> lost) {
    String problem = null;
    char result = 0; // of the call inside, if that is known
    for (int i = first; i < calls.length; i++) {
      if (calls[i] instanceof LoadedCall call) {
        boolean linked = call.problem() == null && !call.isAtLabel();
        if (problem == null && linked && result != 0 && !call.accepts(result)) {
          problem = "what " + call.method() + " waits in has another return type now";
        }
        if (call.isRecord()) {
          problem = problem == null ? call.problem() : problem;
        } else if (problem != null) {
          call.strand(problem);
          problem = null;
        }
        result = call.problem() == null ? call.result() : 0;
      } else if (calls[i] instanceof ResultFrame conversion) {
        if (problem == null && result != 0 && !conversion.accepts(result)) {
          problem = "the target of a method reference has another return type now";
        }
        result = conversion.result();
      } else {
        problem = problem == null ? lost.get(calls[i]) : problem;
        result = 0;
      }
    }
    return problem;
  }

  /** Returns the outermost call that is stranded, or null. */
  @Nullable LoadedCall stranded() {
    LoadedCall blaming = null;
    for (int i = calls.length - 1; i >= first; i--) {
      if (calls[i] instanceof LoadedCall call && !call.isRecord() && call.problem() != null) {
        if (!call.blamesCallee()) {
          return call;
        }
        blaming = call;
      }
    }
    return blaming;
  }

  /**
   * Drops the calls inside one, or with null all of them.
   *
   * @return whether a {@code withoutDrift} has ended by that
   */
  boolean dropInside(@Nullable LoadedCall kept) {
    boolean driftsAgain = false;
    while (first < calls.length && calls[first] != kept) {
      driftsAgain |=
          calls[first] instanceof LoadedCall call
              && call.method().equals(WITHOUT_DRIFT)
              && call.has(OUTERMOST)
              && Boolean.TRUE.equals(call.get(OUTERMOST));
      first++;
    }
    return driftsAgain;
  }

  /**
   * Returns the frames of the calls that are left, none of which is stranded.
   *
   * @param top is put on top, unless it is null
   */
  List<Frame> frames(@Nullable Migration top, CallChanges changes) {
    List<Frame> frames = new ArrayList<>(calls.length - first + 1);
    if (top != null) {
      frames.add(top);
    }
    for (int i = first; i < calls.length; i++) {
      if (calls[i] instanceof LoadedCall call) {
        frames.add(call.frame());
        call.reportTo(changes);
      } else if (calls[i] instanceof BuiltInCall call && call.takeUp()) {
        frames.add(call);
      } else {
        throw Refusal.corrupt("one call is waiting twice");
      }
    }
    return frames;
  }
}
