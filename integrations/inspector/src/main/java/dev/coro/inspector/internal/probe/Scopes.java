package dev.coro.inspector.internal.probe;

import dev.coro.internal.schedule.ScopeNode;

/** Names scopes for the page. */
public final class Scopes {
  private Scopes() {}

  public static String name(ScopeNode scope) {
    String name = scope.name();
    return scope.parent == null && name.equals("Scope " + scope.id()) ? "Scheduler" : name;
  }
}
