package dev.coro;

import dev.coro.internal.diagnose.Diagnosis;
import dev.coro.internal.diagnose.RefusedWaits;
import dev.coro.internal.schedule.Callbacks;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Thrown by a wait that cannot suspend where it is: outside any coroutine, or under a constructor,
 * a held monitor or JDK code. The message names the method and line in the way, why, and the fix.
 * It is also printed to standard error, once per place, in case the exception is swallowed.
 */
public final class CannotYieldException extends IllegalStateException {
  private static final long serialVersionUID = 1;
  private static final Map<String, Boolean> LOGGED = new ConcurrentHashMap<>();

  /** Is transient, so that a saved game can hold one of these. */
  private final transient boolean fatal;

  private CannotYieldException(Diagnosis diagnosis) {
    super(diagnosis.message());
    this.fatal = diagnosis.fatal();
  }

  /** Explains why the wait that this thread is in cannot suspend. */
  static CannotYieldException diagnose(Diagnosis.Needs needs) {
    Diagnosis diagnosis = Diagnosis.of(needs, GeneratorDriver.class, Callbacks.class);
    if (LOGGED.putIfAbsent(diagnosis.site(), true) == null) {
      System.err.println("[coro] " + diagnosis.message());
    }
    CannotYieldException refusal = new CannotYieldException(diagnosis);
    RefusedWaits.announce(refusal);
    return refusal;
  }

  /** Returns whether a failure says that no wait at all can work, as when the agent is missing. */
  static boolean isFatal(Throwable failure) {
    return failure instanceof CannotYieldException refusal && refusal.fatal;
  }
}
