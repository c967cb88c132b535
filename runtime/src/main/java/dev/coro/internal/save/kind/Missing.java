package dev.coro.internal.save.kind;

import dev.coro.internal.save.format.Refusal;

/**
 * What a lambda, or an object of an anonymous or local class, loads as if its code is gone. That
 * strands a waiting call which needs it, and if anything else holds it, the load fails.
 */
public record Missing(String problem) {
  /** Returns the failure of a load in which something other than a call holds this. */
  public Refusal refusal() {
    return Refusal.incompatible(problem + ". Keep it for old saves, or change it alone");
  }
}
