package dev.coro.demo.arena.model;

/** A ring of light that bends the floor as it passes. */
public final class Ripple extends Prop {
  public double radius;

  public Ripple(double x, double y, int color) {
    super(x, y, color);
  }
}
