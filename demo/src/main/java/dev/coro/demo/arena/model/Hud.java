package dev.coro.demo.arena.model;

import org.jspecify.annotations.Nullable;

/** The figures around the edge of the screen. Gauges run from 0 to 1. */
public final class Hud {
  public static final int FULL_HULL = 5;

  public long score;
  public long best;
  public int multiplier = 1;
  public int hull;
  public double gun;
  public double dash;
  public double slowMotion;

  /** The boss's health; 0 hides its gauge. */
  public double boss;

  public int coroutines;

  /** Wall-clock time in the scheduler per frame; 0 hides it. It is no part of a saved game. */
  public transient double schedulerMillis;

  /** A word from the window, such as that it has saved. */
  public transient @Nullable String notice;
}
