package dev.coro.demo.arena.model;

/** What a body looks like. */
public enum Figure {
  SHIP,
  MITE,
  HUNTER,
  SENTRY,
  LANCER,
  BOSS,
  GEM,
  SHOT,
  BULLET
}
