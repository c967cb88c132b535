package dev.coro.demo.arena.model;

/** What a key means to the game. */
public enum Key {
  UP,
  DOWN,
  LEFT,
  RIGHT,
  DASH,
  SLOW_MOTION,
  STARDUST,
  PAUSE,
  CONFIRM
}
