package dev.coro.scheduler.model;

import java.util.List;

/**
 * One instruction of a random program.
 *
 * @param target picks a scope, coroutine, signal or the like
 * @param amount from 0 to 2
 */
record Op(Kind kind, int target, int amount, List<Op> first, List<Op> second) {
  /** The number of signals, of mailboxes and of gates. */
  static final int CHANNELS = 2;

  enum Kind {
    // Only between frames.
    TICK,
    CHURN,

    // Anywhere.
    START,
    START_LATER,
    STOP,
    STOP_ALL,
    NEW_SCOPE,
    CLOSE,
    /** Adds a behaviour. Its start runs the first body, and its other methods share the second. */
    ADD,
    ENABLE,
    ACTIVATE,
    EMIT,
    SEND,
    GATE,
    CALL_BACK,
    SET_PAUSED,
    PAUSE,
    END_PAUSE,
    SCALE,
    /** The model has no rule for it. */
    SKIP,

    // Only in a coroutine.
    FORK,
    FAIL,
    /** Sets what the coroutine does in its finally block. */
    CLEAN_UP,
    SUBSCRIBE,
    WITHOUT_DRIFT,
    FRAMES,
    SECONDS,
    TWEEN,
    FIXED_STEP,
    END_OF_FRAME,
    FOREVER,
    UNTIL,
    SIGNAL,
    RECEIVE,
    RECEIVE_WITHIN,
    SUBSCRIPTION,
    CALLBACK,
    AWAIT,
    ALL,
    ALL_VALUES,
    RACE,
    RACE_VALUE,
    TIMEOUT,
    RUN_UNTIL;

    boolean needsCoroutine() {
      return compareTo(FORK) >= 0;
    }
  }

  Op with(List<Op> newFirst, List<Op> newSecond) {
    return new Op(kind, target, amount, newFirst, newSecond);
  }

  int channel() {
    return target % CHANNELS;
  }

  /** Returns the seconds or frames to wait for. */
  int span() {
    return amount + 1;
  }

  /** Returns what it is aimed at, or null if there is none yet. */
  <T> T pick(List<T> all) {
    return all.isEmpty() ? null : all.get(target % all.size());
  }

  /** Returns those that a finally block or a behaviour's method can perform. */
  static List<Op> actionsOf(List<Op> ops) {
    return ops.stream().filter(op -> !op.kind.needsCoroutine()).toList();
  }

  @Override
  public String toString() {
    String bodies = first.isEmpty() && second.isEmpty() ? "" : " " + first + " " + second;
    return kind + " " + target + " " + amount + bodies;
  }
}
