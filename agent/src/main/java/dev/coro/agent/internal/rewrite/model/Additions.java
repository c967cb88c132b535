package dev.coro.agent.internal.rewrite.model;

/** How much a class gets, beyond its twins, for saved games and hot swaps. */
public enum Additions {
  NONE,

  /** Its table, so that a waiting call can be carried into changed code. */
  TABLE,

  /** Its table, its lambdas noted and its iterators tracked, so that all of them can be saved. */
  ALL
}
